"""Read tables of logged steps into one `Dataset`, and write a `Dataset` as a table.

reading          the driver: reads each table, and has `psc_opt.data.ends` say which episodes ended
rows             a table's rows as arrays, with their flags
ignored_columns  refuses a column that has no role, but would change the reading if it had one
episodes         groups the rows into episodes, with the help of the next four modules
conventions      the layouts of RLDS, SCOPE-RL and Gymnasium's autoreset modes
ordering         sorts the rows by environment, episode and time
padding          drops the rows that only fill an episode up to a fixed length
step_column      finds lost rows and interleaved environments in a column that counts steps
masks            the actions that a column rules out in each state
joining          puts several tables under one set of labels, and concatenates them
writing          saves a dataset as CSV or Parquet
"""
