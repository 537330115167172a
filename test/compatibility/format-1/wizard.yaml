params: { password: { secret: true } }
spawn: [wizard]
steps:
  - { expect: { text: Project name, in: question }, answer: shop }
  - { expect: { text: Region, in: question }, select: eu-west }
  - { expect: { text: Features, in: question }, check: [database, cdn] }
  - { expect: { text: Delete, in: question }, answer: "no" }
  - { expect: { text: Owner, in: question }, answer: ops team }
  - { expect: { text: password, in: question }, answer: "${{ password }}" }
