"""Where a run is made, and in which floats."""

import torch

ON_GPU = torch.cuda.is_available()
DEVICE = torch.device("cuda" if ON_GPU else "cpu")
_HAS_BFLOAT16 = ON_GPU or torch.backends.cpu.get_cpu_capability() == "AVX512"
FLOATS = torch.bfloat16 if _HAS_BFLOAT16 else torch.float32
