from django import forms
from django.db import connection, transaction
from django.http import HttpRequest, JsonResponse
from django.urls import path
from django.views.decorators.http import require_POST

import semel
from semel.integrations.django import get_client

from .models import Order
from .workflows import fulfil

STOCK = 10


class OrderForm(forms.Form):
    id = forms.CharField(max_length=200)
    quantity = forms.IntegerField(min_value=1, max_value=1000)


@require_POST
@transaction.atomic
def create_order(request: HttpRequest) -> JsonResponse:
    form = OrderForm(request.POST)
    if not form.is_valid():
        return JsonResponse(form.errors, status=400)
    order = Order(**form.cleaned_data)
    try:
        run = get_client().start(
            fulfil(order.id, order.quantity),
            token=f"order:{order.id}",
            on_conflict="attach",
            transaction=connection,
        )
    except semel.InputMismatchError as error:
        return JsonResponse({"error": str(error)}, status=422)
    if order.quantity > STOCK:
        transaction.set_rollback(True)
        return JsonResponse({"error": "Out of stock."}, status=409)
    if not run.duplicate:
        order.save(force_insert=True)
    return JsonResponse({"runId": run.id, "duplicate": run.duplicate})


urlpatterns = [path("orders", create_order)]
