#!/usr/bin/env python3
"""Damages copies of a good bundle, one way each, and expects validate.py to name the damage."""

import shutil
import sys
import tempfile
from pathlib import Path

from validate import faults

# The file, what is replaced in it, the replacement, and part of the complaint.
DAMAGE = [
    ("Info.plist", b"</plist>", b"", "no element found"),
    ("Info.plist", b"UIApplicationSceneManifest", b"Scenes", "lacks 'UIApplicationSceneManifest'"),
    ("Info.plist", b"SilverLiningSceneDelegate", b"SilverLiningScene", "no scene delegate"),
    ("Info.plist", b">Launch<", b">Lunch<", "Lunch.colorset"),
    ("Info.plist", b">15.0<", b">14.0<", "not built for iOS 14.0"),
    ("Info.plist", b">APPL<", b">FMWK<", "CFBundlePackageType"),
    ("Info.plist", b">zh-Hans<", b">tlh<", "will not list tlh"),
    ("AppIcon60x60@2x.png", b"IHDR\0\0\0\x78", b"IHDR\0\0\0\x79", "not a PNG of 120"),
    ("AppIcon60x60@2x.png", b"IDAT", b"tRNSIDAT", "transparency"),
    ("PrivacyInfo.xcprivacy", b"<string>C617.1</string>", b"", "no FileTimestamp reason"),
    ("PrivacyInfo.xcprivacy", b"C617.1", b"35F9.1", "not a reason for FileTimestamp"),
    ("PrivacyInfo.xcprivacy", b"SystemBootTime", b"BootTime", "unknown category"),
    ("silverlining", b"\0_malloc\0", b"\0_statfs\0", "no DiskSpace reason for statfs"),
    ("silverlining", b"UIViewController", b"activeInputModes", "no ActiveKeyboards reason"),
    ("silverlining", b"\xcf\xfa\xed\xfe", b"\x7fELF", "not an arm64 Mach-O"),
]

for name, old, new, complaint in DAMAGE:
    with tempfile.TemporaryDirectory() as folder:
        app = Path(shutil.copytree(sys.argv[1], Path(folder) / "Damaged.app"))
        (app / name).write_bytes((app / name).read_bytes().replace(old, new))
        found = "\n".join(faults(app))
        assert complaint in found, f"{name} with {new!r} for {old!r} gave {found!r}"

# As actool leaves it: a compiled catalogue, and icons that begin with a CgBI chunk.
with tempfile.TemporaryDirectory() as folder:
    app = Path(shutil.copytree(sys.argv[1], Path(folder) / "Compiled.app"))
    icon = app / "AppIcon60x60@2x.png"
    icon.write_bytes(icon.read_bytes().replace(b"\0\0\0\rIHDR", b"\0\0\0\4CgBI" + bytes(8) + b"\0\0\0\rIHDR"))
    assert list(faults(app)), "with no catalogue, the icon should be ours"
    (app / "Assets.car").touch()
    assert not list(faults(app)), list(faults(app))
    icon.unlink()
    assert list(faults(app)) == [f"{icon.name} is missing"]
