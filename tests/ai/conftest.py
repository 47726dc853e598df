# It needs PyTorch, so it runs only when it is named, as .ci/run does. Then it fails, and never skips, without it.
collect_ignore = ["test_training.py"]
