"""The effect, and the look-up that settles it when its outcome is in doubt."""

from dataclasses import dataclass

import semel
from examples.provisioning import cloud


@dataclass(frozen=True)
class Onboarding:
    tenant: int
    number: int
    region: str


# The key names the intent, so any run or process that has the same intent shares one database.
@semel.effect(key=lambda onboarding: f"tenant-{onboarding.tenant}-onboarding-{onboarding.number}")
def create_database(onboarding: Onboarding) -> cloud.Database:
    try:
        return cloud.create_database(onboarding.region, tag=semel.current_effect().key)
    except cloud.BadRequestError as refusal:
        raise semel.NotApplied(str(refusal)) from refusal


# The first look-up comes before the listing shows the database. `settle` keeps that from counting.
@create_database.reconciler(settle=2 * cloud.LISTING_LAG_SECONDS)
def find_database(onboarding: Onboarding) -> semel.Applied[cloud.Database] | semel.Absent:
    found = cloud.list_databases(tag=semel.current_effect().key)
    return semel.Applied(found[0]) if found else semel.Absent()
