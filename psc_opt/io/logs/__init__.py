"""From tables of logged steps to one `Dataset`.

rows         a table's rows as arrays, with their flags
suspects     refuses a column that was not asked for, and would change the reading
conventions  RLDS, SCOPE-RL and Gymnasium's autoreset modes
episodes     puts the rows in order, and drops padding
reading      the driver, which joins the tables and has `psc_opt.data.ends` settle the ends
"""
