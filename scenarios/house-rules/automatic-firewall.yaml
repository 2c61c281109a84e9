about: No roll to resist Matrix damage. Firewall comes off it as automatic hits.
rules:
  matrix.soak.pool: 0
  matrix.soak.automatic: firewall
