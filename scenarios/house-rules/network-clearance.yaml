about: Guest, user and admin clearance on each network replace marks on each device. Each success raises it a level.
rules:
  access.holder: defender.root
  access: lookup(marks_by_clearance, clearance(access.actor, access.holder))
tables:
  marks_by_clearance: [0, 1, 3]
counters:
  clearance: { about: "0 for a guest, 1 for a user, 2 for an admin.", pair: true, max: 2 }
actions:
  gain_access: { effects: { change: "clearance(access.actor, access.holder)", by: amount } }
  lose_access: { effects: { set: "clearance(self, defender)", to: 0 } }
