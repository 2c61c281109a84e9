catalogue:
  builds:
    vehicle:
      about: It runs on its Pilot unless `control` hands it to its master.
      like: nothing
      tags: [vehicle, object]
      attributes: { edge: 0 }
      one_track: true
      physical_boxes: 12 + ceil(body / 2)
      initiative_dice: if(operated_in_vr, 3 + master.interface.hot_sim, if(operated, master.initiative_dice, 4))
      stats:
        initiative.attribute: if(operated, if(operated_in_vr, master.console_processing, master.reaction) + master.intuition, 2 * pilot)
        defense.base: if(operated, master.reaction + master.intuition, pilot + autosoft)
    drone: { like: vehicle, tags: drone, physical_boxes: 6 + ceil(body / 2) }
    Fly-Spy: { like: drone, attributes: { body: 1 }, armor: 0, pilot: 3 }
    Roto-Drone: { like: drone, attributes: { body: 4 }, armor: 4, pilot: 3 }
    Doberman: { like: drone, attributes: { body: 4 }, armor: 4, pilot: 3 }
    Steel Lynx: { like: drone, attributes: { body: 6 }, armor: 12, pilot: 3 }
    Mirage: { like: vehicle, attributes: { body: 5 }, armor: 6, pilot: 1 }
    Americar: { like: vehicle, attributes: { body: 11 }, armor: 6, pilot: 1 }
    Bulldog: { like: vehicle, attributes: { body: 16 }, armor: 12, pilot: 1 }
    Roadmaster: { like: vehicle, attributes: { body: 18 }, armor: 18, pilot: 3 }
