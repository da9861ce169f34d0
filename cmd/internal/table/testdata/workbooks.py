"""Writes this folder's workbooks. Needs openpyxl, xlsxwriter and LibreOffice."""
import datetime
import os
import subprocess
import tempfile

import openpyxl
import xlsxwriter

when = datetime.datetime(2026, 3, 1, 10, 30)

book = openpyxl.Workbook()
book.active.title = "Empty"
sheet = book.create_sheet("第1周")
sheet.append(["name", "id", None, "number"])
sheet.append(["张三", 7, when, 30.8])
sheet.append([])
sheet.append(["A & <B>", "007", True, "=D2+0.2"])
sheet.append(["a_x000A_b", None, 0.5, 1e-20])
sheet["B2"].number_format = "000"
sheet["C5"].number_format = "0%"
book.create_sheet("Secret").sheet_state = "hidden"
book.save("openpyxl.xlsx")

# In constant-memory mode, xlsxwriter writes its strings inline.
for name, inline in ("xlsxwriter.xlsx", False), ("xlsxwriter-inline.xlsx", True):
    with xlsxwriter.Workbook(name, {"constant_memory": inline}) as book:
        book.add_worksheet("Empty")
        sheet = book.add_worksheet("第1周")
        sheet.write_row(0, 0, ["name", "id", None, "number"])
        sheet.write_rich_string(1, 0, "张", book.add_format({"bold": True}), "三")
        sheet.write(1, 1, 7, book.add_format({"num_format": "000"}))
        sheet.write(1, 2, when, book.add_format({"num_format": 'yyyy"年"m"月"d"日"'}))
        sheet.write(1, 3, 30.8, book.add_format({"num_format": '[Red]0 "dollars"'}))
        sheet.write_row(3, 0, ["A & <B>", "007", True])
        sheet.write_formula(3, 3, "=D2+0.2", None, 0 if inline else 31)
        sheet.write(4, 0, "a\nb")
        sheet.write(4, 2, 0.5, book.add_format({"num_format": "0.0%"}))
        sheet.write(4, 3, 1e-20)
        book.add_worksheet("Secret").hide()

with tempfile.TemporaryDirectory(dir=".") as folder:
    subprocess.run(["soffice", "--headless", "--convert-to", "xlsx", "--outdir", folder, "openpyxl.xlsx"], check=True)
    os.replace(os.path.join(folder, "openpyxl.xlsx"), "libreoffice.xlsx")
