# Each alert is quiet at 19 minutes, and fires at 40.
rule_files: [alerts.yml]
tests:
  - name: the last node stops
    interval: 1m
    input_series:
      - { series: 'up{job="hangmand",instance="a"}', values: 1x20 0x20 }
      - { series: 'up{job="hangmand",instance="b"}', values: 0x40 }
    alert_rule_test:
      - { eval_time: 19m, alertname: HangmandDown }
      - eval_time: 40m
        alertname: HangmandDown
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: No node answers.

  - name: the store stays away, after a blip
    interval: 1m
    input_series:
      - { series: 'hangmand_store_up{instance="a"}', values: 1x18 0 1 0x20 }
    alert_rule_test:
      - { eval_time: 19m, alertname: HangmandStoreDown }
      - eval_time: 40m
        alertname: HangmandStoreDown
        exp_alerts:
          - exp_labels: { severity: page, instance: a }
            exp_annotations:
              summary: The store takes no writes from a; it is down, cut off or full.

  - name: most moves fail while the store seems up, after a blip
    interval: 1m
    input_series:
      - { series: 'hangmand_commands_total{instance="a",result="ok"}', values: 0+100x20 2001+1x20 }
      - { series: 'hangmand_commands_total{instance="a",result="unavailable"}', values: 0x14 100x5 200+100x20 }
    alert_rule_test:
      - { eval_time: 19m, alertname: HangmandCommandsFailing }
      - eval_time: 40m
        alertname: HangmandCommandsFailing
        exp_alerts:
          - exp_labels: { severity: page, instance: a }
            exp_annotations:
              summary: Moves on a are not being stored.

  - name: the store fills up
    interval: 1m
    input_series:
      - { series: 'hangmand_store_nearly_full{instance="a"}', values: 0x20 1x20 }
      - { series: 'hangmand_store_nearly_full{instance="b"}', values: 0x20 1x20 }
    alert_rule_test:
      - { eval_time: 19m, alertname: HangmandStoreNearlyFull }
      - eval_time: 40m
        alertname: HangmandStoreNearlyFull
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: New rooms and word lists are refused; GET /rooms on the admin address lists the largest rooms.

  - name: commits slow down
    interval: 1m
    input_series:
      - { series: 'hangmand_commit_seconds_bucket{instance="a",le="0.1"}', values: 0+100x20 2000x20 }
      - { series: 'hangmand_commit_seconds_bucket{instance="a",le="1"}', values: 0+100x41 }
      - { series: 'hangmand_commit_seconds_bucket{instance="a",le="+Inf"}', values: 0+100x41 }
    alert_rule_test:
      - { eval_time: 19m, alertname: HangmandSlowCommits }
      - eval_time: 40m
        alertname: HangmandSlowCommits
        exp_alerts:
          - exp_labels: { severity: ticket, instance: a }
            exp_annotations:
              summary: Guesses on a wait for the store.

  - name: refusals grow from 1% to a third
    interval: 1m
    input_series:
      - { series: 'hangmand_commands_total{result="ok"}', values: 0+100x41 }
      - { series: 'hangmand_commands_total{result="rate_limited"}', values: 0+1x20 70+50x20 }
    alert_rule_test:
      - { eval_time: 19m, alertname: HangmandRateLimiting }
      - eval_time: 40m
        alertname: HangmandRateLimiting
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: Many commands are refused; there is a flood, or --trusted-proxies lacks the proxy.

  - name: sockets near the limit
    interval: 1m
    input_series:
      - { series: 'process_open_fds{job="hangmand",instance="a"}', values: 700x20 900x20 }
      - { series: 'process_max_fds{job="hangmand",instance="a"}', values: 1000x41 }
    alert_rule_test:
      - { eval_time: 19m, alertname: HangmandFewFilesLeft }
      - eval_time: 40m
        alertname: HangmandFewFilesLeft
        exp_alerts:
          - exp_labels: { severity: ticket, instance: a, job: hangmand }
            exp_annotations:
              summary: Sockets on a are near the limit on open files.

  - name: one panic
    interval: 1m
    input_series:
      - { series: 'hangmand_damaged_rooms_total{instance="a"}', values: 3x41 }
      - { series: 'hangmand_panics_total{instance="a"}', values: 0x35 1x5 }
    alert_rule_test:
      - { eval_time: 19m, alertname: HangmandRoomFailures }
      - eval_time: 40m
        alertname: HangmandRoomFailures
        exp_alerts:
          - exp_labels: { severity: ticket, instance: a }
            exp_annotations:
              summary: A room on a was damaged or panicked; the log names it.
