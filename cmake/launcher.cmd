@rem The booter does not look for an .exe, so this starts the one of its own name.
@"%~dpn0.exe" %*
