from django.urls import path

from combat.accounts import views

urlpatterns = [
    path("sign-in", views.SignIn.as_view()),
    path("sign-out", views.SignOut.as_view()),
    path("style.css", views.stylesheet),
]
