import logging

from bedside.service.failures import without_traceback


def test_unforeseen_error_is_logged_by_its_place_and_not_its_message(caplog):
    caplog.handler.addFilter(without_traceback)
    patient = "Walter " + "Green"
    try:
        raise ValueError(patient)
    except ValueError:
        logging.getLogger("uvicorn.error").exception("Exception in ASGI application\n")
    caplog.handler.removeFilter(without_traceback)
    assert "ValueError at test_logs.py" in caplog.text
    assert patient not in caplog.text
