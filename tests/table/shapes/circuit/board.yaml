shape: loop
rows: |
  S..$...$..?...$..?..$...?..$
spaces:
  S: {name: Start, starts_with: car}
  $: {name: Bank, effects: [{do: add, stat: money, amount: 2}]}
  "?": {name: Luck, effects: [{do: draw}]}
