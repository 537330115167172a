expected: none
command: /opt/tools/conda/bin/python /opt/programs/wizard.py tqdm
language: en
rows: 24
cols: 80
turns:
  - output:
      - [591,"\rEpoch 1:   0%|                                         | 0/500 [00:00<?, ?it/s]"]
      - [202,"\rEpoch 1:   0%|                                 | 1/500 [00:00<01:40,  4.95it/s]"]
      - [203,"\rEpoch 1:   0%|▏                                | 2/500 [00:00<01:40,  4.94it/s]"]
      - [200,"\rEpoch 1:   1%|▏                                | 3/500 [00:00<01:40,  4.96it/s]"]
      - [202,"\rEpoch 1:   1%|▎                                | 4/500 [00:00<01:40,  4.95it/s]"]
      - [230,"\rEpoch 1:   1%|▎                                | 5/500 [00:01<01:45,  4.71it/s]"]
      - [220,"\rEpoch 1:   1%|▍                                | 6/500 [00:01<01:42,  4.80it/s]"]
      - [186,"\rEpoch 1:   1%|▍                                | 7/500 [00:01<01:41,  4.86it/s]"]
      - [202,"\rEpoch 1:   2%|▌                                | 8/500 [00:01<01:41,  4.86it/s]"]
      - [200,"\rEpoch 1:   2%|▌                                | 9/500 [00:01<01:40,  4.90it/s]"]
      - [206,"\rEpoch 1:   2%|▋                               | 10/500 [00:02<01:39,  4.90it/s]"]
      - [229,"\rEpoch 1:   2%|▋                               | 11/500 [00:02<01:40,  4.88it/s]"]
      - [179,"\rEpoch 1:   2%|▊                               | 12/500 [00:02<01:39,  4.91it/s]"]
    state: {"lineMode":true,"echo":true,"wait":"busy","drawing":true}
