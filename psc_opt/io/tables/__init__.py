"""Tables from CSV files, Parquet files and data frames. pandas and pyarrow parse them."""
