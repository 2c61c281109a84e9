title: Drones, a spirit, shotguns and grenades in poor light, on default tactics
encounters:
  docks:
    kind: fight
    distance: 25
    light: dim
    sides:
      runners: [rigger, face, { like: fire_spirit, force: 4 }]
      mob:
        - { build: organized_crime, count: 3, weapons: [{ like: Enfield AS-7, ammunition: flechette }, Fragmentation grenade] }
        - { build: police, count: 3 }
