"""DuckDB, offline and in bounded memory, over Parquet files."""

import glob
import re
from collections.abc import Iterable
from pathlib import Path
from tempfile import gettempdir
from typing import Any
from uuid import uuid4

import duckdb

from ..errors import HiconError


def connect(**settings: Any) -> duckdb.DuckDBPyConnection:
    offline = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
    database = duckdb.connect(config=offline | settings)
    database.execute("SET enable_progress_bar = false")
    return database


def open_database(memory: str, spill: Path | None = None) -> duckdb.DuckDBPyConnection:
    """Past `memory`, it works in the folder `spill`, which it makes and removes itself."""
    spill = spill or Path(gettempdir(), f"hicon-{uuid4().hex}")
    return connect(memory_limit=memory, temp_directory=str(spill))


def check_memory(size: str) -> None:
    if not re.fullmatch(r"\d+(\.\d+)? ?[MGT]i?B", size, re.IGNORECASE):
        raise HiconError(f"memory must be a size such as 500MB or 4GB, not {size!r}.")


def literal(text: object) -> str:
    """For SQL, where a parameter is not allowed, or would keep row groups from being skipped."""
    return "'" + str(text).replace("'", "''").replace("\0", "") + "'"


def parquet_scan(files: Iterable[Path]) -> str:
    """SQL for their rows."""
    # DuckDB would take "[2024]" in the name of a folder for a pattern.
    paths = ", ".join(literal(glob.escape(str(file))) for file in files)
    return f"read_parquet([{paths}], hive_partitioning = false)"


def read_parquet(
    database: duckdb.DuckDBPyConnection, files: Iterable[Path]
) -> duckdb.DuckDBPyRelation:
    """With the column `filename`."""
    return database.sql(f"SELECT *, filename FROM {parquet_scan(own.resolve() for own in files)}")
