- insert:
    - id: trisoul
      name: trisoul
