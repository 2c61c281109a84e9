about: Push the Limit raises the limit by Edge instead of removing it.
rules:
  edge.pushed_limit: roll.limit + edge
