"""Methods that choose the policies, and lower bounds on how few could do."""
