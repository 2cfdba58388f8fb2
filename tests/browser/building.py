"""Steps in the builder and the library."""


def press(page, name, **options):
    page.get_by_role("button", name=name, **options).click()


def go(page, screen):
    page.get_by_role("navigation").get_by_role("link", name=screen, exact=True).click()


def paste(page, text):
    page.get_by_label("Paste cells").evaluate(
        """(field, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        text,
    )
