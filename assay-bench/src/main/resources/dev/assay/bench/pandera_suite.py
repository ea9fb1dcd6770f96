"""The checks of suite.yaml in pandera on Polars. It prints the number of failures of each."""

import sys

import pandera.polars as pa
import polars as pl
from pandera.errors import SchemaErrors

path = sys.argv[1]
orders = pl.read_csv(path, try_parse_dates=True) if path.endswith(".csv") else pl.read_parquet(path)
orders = orders.with_columns(pl.col("amount").cast(pl.Float64))


def holds(expression):
    return pa.Check(lambda data: data.lazyframe.select(expression), name=str(expression))


def matches(pattern):
    return pa.Check.str_matches(f"^{pattern}$")


schema = pa.DataFrameSchema(
    {
        "order_id": pa.Column(unique=True),
        "customer_id": pa.Column(),
        "status": pa.Column(checks=pa.Check.isin(["NEW", "PAID", "SHIPPED", "DELIVERED", "RETURNED"])),
        "region": pa.Column(checks=pa.Check.isin(["EMEA", "AMER", "APAC", "LATAM"]), nullable=True),
        "email": pa.Column(checks=matches(r"[^@ ]+@[^@ ]+\.[a-z]+")),
        "sku": pa.Column(checks=matches("SKU-[0-9]{5}"), nullable=True),
        "country": pa.Column(checks=matches("C[0-9]{3}"), nullable=True),
        "quantity": pa.Column(checks=pa.Check.in_range(1, 100), nullable=True),
        "amount": pa.Column(checks=pa.Check.in_range(0, 10000)),
        "discount": pa.Column(checks=pa.Check.in_range(0, 0.5), nullable=True),
        "ordered_at": pa.Column(),
    },
    checks=[
        holds(pl.len() >= 1),
        holds(pl.col("ship_date") >= pl.col("ordered_at").dt.date()),
        holds(pl.col("amount").sum() >= 0),
        holds(pl.col("amount").mean() >= 0),
        holds(pl.col("quantity").max() <= 100),
        holds(pl.col("discount").min() >= 0),
    ],
)
try:
    schema.validate(orders, lazy=True)
except SchemaErrors as errors:
    print(errors.failure_cases.group_by("column", "check").len())
