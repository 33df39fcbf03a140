# For a scrape job named hangmand, on each node's --admin address.
groups:
  - name: hangmand
    rules:
      - alert: HangmandDown
        expr: absent(up{job="hangmand"} == 1)
        for: 1m
        labels: { severity: page }
        annotations:
          summary: No node answers.

      - alert: HangmandStoreDown
        expr: hangmand_store_up == 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: The store takes no writes from {{ $labels.instance }}; it is down, cut off or full.

      - alert: HangmandCommandsFailing
        expr: >
          sum by (instance) (rate(hangmand_commands_total{result="unavailable"}[5m]))
          / sum by (instance) (rate(hangmand_commands_total[5m])) > 0.05
        for: 5m # one short outage stays in the rate for less than this
        labels: { severity: page }
        annotations:
          summary: Moves on {{ $labels.instance }} are not being stored.

      - alert: HangmandStoreNearlyFull
        expr: max(hangmand_store_nearly_full) == 1
        for: 1m
        labels: { severity: ticket }
        annotations:
          summary: New rooms and word lists are refused; GET /rooms on the admin address lists the largest rooms.

      - alert: HangmandSlowCommits
        expr: histogram_quantile(0.99, rate(hangmand_commit_seconds_bucket[5m])) > 0.25
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: Guesses on {{ $labels.instance }} wait for the store.

      - alert: HangmandRateLimiting
        expr: >
          sum(rate(hangmand_commands_total{result="rate_limited"}[5m]))
          / sum(rate(hangmand_commands_total[5m])) > 0.05
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: Many commands are refused; there is a flood, or --trusted-proxies lacks the proxy.

      - alert: HangmandFewFilesLeft
        expr: process_open_fds{job="hangmand"} / process_max_fds{job="hangmand"} > 0.8
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: Sockets on {{ $labels.instance }} are near the limit on open files.

      - alert: HangmandRoomFailures
        expr: increase(hangmand_damaged_rooms_total[10m]) + increase(hangmand_panics_total[10m]) > 0
        labels: { severity: ticket }
        annotations:
          summary: A room on {{ $labels.instance }} was damaged or panicked; the log names it.
