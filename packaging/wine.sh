#!/usr/bin/env bash
# Builds and tries the Windows executables under Wine, on Debian 12.
#
#   packaging/wine.sh WORK [STEP...] [-- PYTEST_ARGUMENT...]
#
#   build      the executables, in WORK/dist
#   commands   try_out.py, on both builds
#   play       each game in the real window, with screenshots in WORK/shots
#   installer  makes the installer, then installs, upgrades and removes it
#   tests      the tests, or those that the arguments choose
#
# With no step it runs them all. WORK keeps Python, the libraries and Wine's folder for next time.
set -euo pipefail
[ $# -gt 0 ] || { sed -n '2,12s/^# \?//p' "$0" >&2; exit 2; }
checkout=$(realpath "$(dirname "$0")/..")
work=$(realpath -m "$1")
shift
steps=()
while [ $# -gt 0 ] && [ "$1" != -- ]; do
    case $1 in
        build | commands | play | installer | tests) steps+=("$1") ;;
        *) echo "There is no step called $1." >&2; exit 2 ;;
    esac
    shift
done
[ ${#steps[@]} -gt 0 ] || steps=(build commands play installer tests)
pytest_arguments=("${@:2}")

# Wine's Python needs a pipe or a terminal to write to, and must not read ours.
# Not `| cat`, which would wait for any process that a failed step leaves behind.
windows() { wine "$@" </dev/null > >(cat) 2>&1; }
python() { windows "$work/python/python.exe" "$@"; }

set_up_python() {
    local wanted libraries
    mapfile -t libraries < <(python3 -c '
import tomllib
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
print(*project["dependencies"], *project["optional-dependencies"]["dev"], sep="\n")')
    # pip on Linux does not see what a library needs only on Windows.
    libraries+=(colorama pefile pywin32-ctypes)
    libraries+=(pip) # which the tests of run.py start
    wanted=$(echo "${libraries[@]}" | cat - constraints.txt | sha256sum)
    [ "$wanted" != "$(cat "$work/python/installed" 2>/dev/null)" ] || return 0
    rm -rf "$work/python"
    micromamba create --yes --quiet --platform win-64 --prefix "$work/python" \
        --override-channels --channel conda-forge python=3.11
    rm -rf "$work/python/lib" # micromamba's second home for pure packages, beside Lib/
    local pip=(python3 -m pip --quiet --quiet) pinned=(--constraint constraints.txt "${libraries[@]}")
    # A library that is published only as source needs a wheel first.
    "${pip[@]}" wheel --find-links "$work/wheels" --wheel-dir "$work/wheels" "${pinned[@]}"
    "${pip[@]}" install --platform win_amd64 --python-version 3.11 --only-binary :all: \
        --find-links "$work/wheels" --no-compile --target "$work/python/Lib/site-packages" \
        "${pinned[@]}"
    echo "$wanted" >"$work/python/installed"
}

set_up_wine() {
    # resvg_py imports ProcessPrng, which Windows 10 has and Wine 8.0 lacks. No build holds this.
    local stand_in=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    mkdir -p "$WINEPREFIX"
    wineserver --persistent # started here, so that Wine's services hold no later pipe open
    wine wineboot >"$work/boot.log" 2>&1
    [ ! -e "$stand_in" ] || return 0
    wine winecfg -v win10 >>"$work/boot.log" 2>&1
    printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' \
        >"$work/prng.def"
    x86_64-w64-mingw32-as -o "$work/empty.o" /dev/null
    x86_64-w64-mingw32-ld --shared -e 0 -o "$stand_in" "$work/empty.o" "$work/prng.def"
}

set_up() {
    "$checkout/packaging/apt-install.sh" wine wine64 fonts-wine binutils-mingw-w64-x86-64 nsis \
        xvfb imagemagick inotify-tools
    # A copy, so that the checkout may change meanwhile and gets no files from Windows.
    rm -rf "$work/source"
    mkdir -p "$work/source"
    git -C "$checkout" ls-files -z --cached --others --exclude-standard |
        tar -C "$checkout" --null --ignore-failed-read -T - -c | tar -C "$work/source" -x
    cd "$work/source"
    set_up_python

    cat >"$work/env" <<END
export WINEPREFIX=${work@Q}/prefix WINEPATH=Z:${work@Q}/python/Library/bin LANG=C.UTF-8
export WINEARCH=win64 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'
END
    # shellcheck source=/dev/null
    . "$work/env"
    exec {from_screen}< <(exec Xvfb -displayfd 1 -screen 0 1280x800x24 2>"$work/screen.log")
    screen=$!
    trap 'wineserver --kill || true; kill "$screen"' EXIT
    read -r number <&"$from_screen"
    export DISPLAY=:$number
    set_up_wine
}

build() {
    python -m PyInstaller --noconfirm --log-level WARN --distpath ../dist --workpath ../build \
        build.spec
}

commands() {
    python packaging/try_out.py ../dist/tabletop-folder/tabletop-cli.exe --only commands --only version
    # Not `--only workers`: Wine 8.0 sometimes deadlocks in its own ntdll.so as it ends a busy one.
    python packaging/try_out.py ../dist/tabletop.exe --only window
}

play() {
    rm -rf ../shots
    mkdir ../shots
    local game seats saves
    for game in spyral:4 real-one:2 puzzle-species:3 spooky-strategy:4; do
        seats=$(printf 'normal,%.0s' $(seq "${game#*:}"))
        game=${game%:*}
        saves=$work/shots/home/saves
        mkdir -p "$saves"
        TABLETOP_HOME=Z:$work/shots/home SDL_AUDIODRIVER=dummy wine \
            ../dist/tabletop-folder/tabletop.exe play "$game" --seats "${seats%,}" &>/dev/null &
        for _ in 1 2 3 4 5 6; do
            inotifywait --quiet --quiet --timeout 120 --event moved_to "$saves" ||
                { echo "FAILED: bots play $game" >&2; return 1; }
        done
        import -window root "../shots/$game.png"
        kill $!
        wait $! || true
        if grep -rsh '' ../shots/home/logs; then return 1; fi
        rm -r "$saves"
        echo "  ok: bots play $game"
    done
}

installer() {
    # 64-bit, since the usual 32-bit installer would need a second Wine. zlib packs sooner.
    makensis -V1 "-XTarget amd64-unicode" "-XSetCompressor /FINAL zlib" \
        -DDIST="$work/dist" packaging/windows/installer.nsi
    rm -rf "$WINEPREFIX"/drive_c/users/*/AppData/Local/{Tabletop,Programs/Tabletop}
    python packaging/try_installer.py ../dist/tabletop-setup.exe
}

tests() {
    python -m pytest -q "${pytest_arguments[@]}"
}

for step in set_up "${steps[@]}"; do
    SECONDS=0
    "$step"
    echo "== $step took $SECONDS s"
done
