"""The style sheet of the report's web page."""

STYLE = """
* { box-sizing: border-box }
body { margin: 0; background: #f4f1ea; color: #1d1b2e; overflow-wrap: anywhere;
  font: 16px/1.4 "Source Sans Pro", "Segoe UI", system-ui, sans-serif;
  print-color-adjust: exact }
header { background: #1d3b45; color: #d3e2e2; padding: 32px max(24px, 50% - 576px) }
header p { margin: 0 }
h1 { margin: 0 0 4px; color: #fff; font-size: 40px; line-height: 1.15 }
h2 { margin: 32px 0 12px; font-size: 24px }
h3 { margin: 0; font-size: 18px }
main { max-width: 1200px; margin: auto; padding: 0 24px 48px }
small, section > p { color: #58556e }
small { font-size: 14px }
section, .tiles div, .finding { background: #fff; border-radius: 14px; padding: 16px 20px;
  box-shadow: 0 1px 4px #1d1b2e22 }
section > p, .finding p { margin: 2px 0 10px }
summary { margin-top: 12px; cursor: pointer; font-weight: 600 }
main > details > summary { margin-top: 28px; font-size: 24px }
.tiles, .charts { display: grid; gap: 16px }
.tiles { margin-top: 24px; grid-template-columns: repeat(auto-fit, minmax(200px, 1fr)) }
.tiles b, .tiles small { display: block }
.tiles b { color: #0f766e; font-size: 36px; line-height: 1.15 }
.charts { grid-template-columns: repeat(auto-fit, minmax(min(480px, 100%), 1fr)) }
.wide { grid-column: 1 / -1 }
.finding { margin: 0 0 12px; border-left: 8px solid #e0663f }
.likely { border-color: #f6b73c }
.answers td { text-align: left; vertical-align: top }
.answers td:first-child { width: 8em }
.problem { color: #b63a34 }
.unknown { color: #8a5a00 }
.fine { color: #0f766e }
table { width: 100%; border-collapse: collapse }
th, td { padding: 4px 0 4px 10px; text-align: right }
th:first-child, td:first-child { padding-left: 0; text-align: left }
.bars th { width: 34%; font-weight: 400 }
.bars td { white-space: nowrap }
.bars td:not(.plot) { width: 1% }
.plot div { position: relative; min-width: 60px; height: 18px; border-radius: 4px;
  background: #f1eff6 }
.plot i { position: absolute }
.bar { top: 0; bottom: 0; border-radius: 4px }
.mark { top: -5px; bottom: -5px; border-left: 2px dotted #58556e; margin-left: -1px }
.whisker { top: 4px; height: 10px; border: solid #1d1b2e; border-width: 0 1.5px;
  background: linear-gradient(#1d1b2e 0 0) center / 100% 2px no-repeat }
.changes { margin: 8px 0 16px }
.changes td { border-top: 1px solid #e4e1ec }
svg { display: block; width: 100% }
svg text { fill: #58556e; text-anchor: middle; dominant-baseline: central }
.board { max-height: 760px; font-weight: 600 }
"""
