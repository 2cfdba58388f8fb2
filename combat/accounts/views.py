from typing import Any

from django.conf import settings
from django.contrib.auth.forms import AuthenticationForm, UsernameField
from django.contrib.auth.views import LoginView, LogoutView
from django.core.exceptions import ValidationError
from django.forms import TextInput
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render

from combat.accounts import throttle
from combat.play.access.seats import recheck_sockets


class SignInForm(AuthenticationForm):
    username = UsernameField(max_length=150, widget=TextInput(attrs={"autofocus": True}))
    error_messages = AuthenticationForm.error_messages | {
        "invalid_login": "That name and password do not match."
    }

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        assert self.request is not None
        who = (self.cleaned_data["username"], self.request.META.get("REMOTE_ADDR", ""))
        if not throttle.admit(*who):
            raise ValidationError(
                f"Too many tries. Wait {throttle.WINDOW_MINUTES} minutes.", code="throttled"
            )
        cleaned = super().clean()
        throttle.forgive(*who)
        return cleaned


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.SERVER_MODE:
            return redirect("/")
        return super().dispatch(request, *args, **kwargs)

    def form_invalid(self, form: AuthenticationForm) -> HttpResponse:
        response = super().form_invalid(form)
        if form.has_error("__all__", "throttled"):
            response.status_code = 429
            response["Retry-After"] = throttle.WINDOW_MINUTES * 60
        return response


class SignOut(LogoutView):
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        account = request.user.pk
        response = super().post(request, *args, **kwargs)
        if account is not None:
            recheck_sockets(account)
        return response


def stylesheet(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/style.css", content_type="text/css")
