"""The port of engine/runtime. An export joins the files that its grammar needs."""
