"""The paper's integer program, on a finite list and on a pool that grows."""
