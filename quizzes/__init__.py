from config.lib import old_names

old_names.install()
