about: A mark on a host gives 2 dice on everything done there, and marks on a network cover its devices.
rules:
  access: max(inherited, if(defender.matrix.device and defender.network != nobody, access(self, defender.network), 0))
modifiers:
  matrix.test.pool:
    foothold: { value: 2, when: "defender.root.host and access(self, defender.root) >= 1" }
