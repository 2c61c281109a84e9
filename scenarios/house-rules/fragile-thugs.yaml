about: Grunts have 3 to 5 boxes by metatype and never roll defense. Trolls and anyone tagged boss are exempt.
only: grunt and not troll and not boss
rules:
  physical_boxes: if(ork, 5, if(dwarf, 4, 3))
  defenseless: true
  cover.dice: 0
