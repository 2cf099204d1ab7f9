from django.db import models


class Order(models.Model):
    id: "models.TextField[str, str]" = models.TextField(primary_key=True)
    quantity: "models.IntegerField[int, int]" = models.IntegerField()
    shipped: "models.BooleanField[bool, bool]" = models.BooleanField(default=False)
