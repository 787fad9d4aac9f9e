deck:
  - name: "{beast}"
    count: 2
    each: {beast: [fox, owl, cat, dog, bear, fish, frog, bee]}
