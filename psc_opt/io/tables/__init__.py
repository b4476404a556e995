"""Read tables from CSV files, Parquet files and data frames. pandas and pyarrow parse them.

sheet            the entry point: opens any table and converts its columns to a `Table`
table            the converted columns, by role
column_roles     the columns that each kind of table may have, and their usual headings
columns          which heading names which role, such as state or reward
ignored_columns  refuses a column of flags that has no role, but seems to mark episode ends

frames           data frames and Parquet files
delimited        text tables, with the help of `files`, `header` and `comments`

cells            collects a column block by block, to become `labels`, `numbers` or `dates`
label_columns    states, actions and flags from a `Table`
probabilities    the probabilities from a `Table`
"""
