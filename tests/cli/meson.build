python_tests += files('test_cli.py', 'test_export_all.py', 'test_export_safety.py', 'test_locale.py', 'test_quest_report.py', 'test_solve.py', 'test_text_notices.py')
