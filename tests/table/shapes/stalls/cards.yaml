deck:
  - name: "Prize {value}"
    count: 3
    each: {value: 1 to 6}
