import semel

from .models import Order


@semel.step
def mark_shipped(order_id: str) -> None:
    """A plain `def` runs in a thread, where the ORM works as it does in a view."""
    order = Order.objects.get(id=order_id)
    order.shipped = True
    order.save()


@semel.workflow
async def fulfil(order_id: str, quantity: int) -> None:
    await mark_shipped(order_id)
