about: Full body armor is rated 16, and its helmet +4.
catalogue:
  armor:
    full_body_armor: { armor: 16 }
    full_helmet: { adds: { accessory_armor: 4 } }
