#!/bin/sh
# Puts this folder's Tabletop in the applications menu, and lets a double click open a save.
# Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/512x512/apps" "$data/mime/packages"

# A desktop entry unescapes a command twice: as a string, and then as a quoted argument.
program=$(printf '%s/tabletop' "$here" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v '^Exec=' "$here/tabletop.desktop"
    printf 'Exec="%s" %%f\n' "$program"
} >"$data/applications/tabletop.desktop"
cp -f "$here/tabletop.png" "$data/icons/hicolor/512x512/apps/"
cat >"$data/mime/packages/tabletop.xml" <<'XML'
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tabletop-save">
    <comment>Tabletop save</comment>
    <glob pattern="*.tabletop"/>
  </mime-type>
</mime-info>
XML
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
echo "Tabletop is in the applications menu."
