- insert:
    - id: dsh-expect
      name: dsh-expect/plugin
