"""Ask twice for one tenant's database, and show what the ledger and the cloud then hold."""

import asyncio
import os
import tempfile
from pathlib import Path

import semel
from examples.provisioning import cloud
from examples.provisioning.onboarding import Onboarding, create_database


async def main(folder: Path) -> None:
    os.environ["CLOUD"] = str(folder / "cloud.db")
    async with semel.connect(folder / "semel.db", serve=[create_database]) as client:
        for request in ("First", "Second"):
            database = await client.call(create_database(Onboarding(42, 7, "eu-west")))
            print(f"{request} request: {database.id}")
        entry = await client.effect("tenant-42-onboarding-7")
    print(f"The ledger, under {entry.key}:")
    for change in entry.history:
        print(f"  {change.state:<12} {change.reason}".rstrip())
    print(f"Databases on the cloud's bill: {len(cloud.bill())}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
