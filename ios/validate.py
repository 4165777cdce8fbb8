#!/usr/bin/env python3
"""Checks a device's bundle: its property lists, its icons, and its privacy manifest against the executable."""

from __future__ import annotations

import argparse
import json
import re
import struct
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.parsers.expat import ExpatError

from build import IOS, Plist, icons, read_plist

ATTRIBUTE_LISTS = "getattrlist fgetattrlist getattrlistat"
# Apple's "required reason" APIs by category: the reasons open to an app, and the symbols or selectors.
LISTED_APIS = {
    "FileTimestamp": (
        "DDA9.1 C617.1 3B52.1",
        (
            f"stat fstat fstatat lstat {ATTRIBUTE_LISTS} getattrlistbulk fileModificationDate NSFileCreationDate "
            "NSFileModificationDate NSURLContentModificationDateKey NSURLCreationDateKey"
        ),
    ),
    "SystemBootTime": ("35F9.1 8FFB.1 3D61.1", "mach_absolute_time systemUptime"),
    "DiskSpace": (
        "85F4.1 E174.1 7D9E.1 B728.1",
        (
            f"statfs statvfs fstatfs fstatvfs {ATTRIBUTE_LISTS} NSFileSystemFreeSize NSFileSystemSize "
            "NSURLVolumeAvailableCapacityKey NSURLVolumeAvailableCapacityForImportantUsageKey "
            "NSURLVolumeAvailableCapacityForOpportunisticUsageKey NSURLVolumeTotalCapacityKey"
        ),
    ),
    "ActiveKeyboards": ("3EC4.1 54BD.1", "activeInputModes"),
    "UserDefaults": ("CA92.1 1C8F.1 AC6B.1", "NSUserDefaults"),
}
# Rust looks selectors and classes up at run time, so these are in the executable as text and not as imports.
FOUND_BY_NAME = {"fileModificationDate", "systemUptime", "activeInputModes", "NSUserDefaults"}
ARM64_EXECUTABLE = (0xFEEDFACF, 0x0100000C, 0, 2)
LC_SYMTAB, LC_BUILD_VERSION, PLATFORM_IOS, UNDEFINED_EXTERNAL = 0x2, 0x32, 2, 0x1


def load_command(binary: bytes, wanted: int) -> tuple[int, ...]:
    """The first four fields of a Mach-O load command."""
    at = 32
    for _ in range(struct.unpack_from("<I", binary, 16)[0]):
        kind, size = struct.unpack_from("<2I", binary, at)
        if kind == wanted:
            return struct.unpack_from("<4I", binary, at + 8)
        at += size
    raise ValueError(f"the executable has no load command {wanted:#x}")


def imports(binary: bytes) -> set[str]:
    table, count, names, _ = load_command(binary, LC_SYMTAB)
    symbols = struct.iter_unpack("<IB11x", binary[table : table + 16 * count])
    starts = (names + name for name, kind in symbols if kind == UNDEFINED_EXTERNAL)
    return {binary[start : binary.index(0, start)].decode().removeprefix("_") for start in starts}


def executable_faults(info: Plist, binary: bytes) -> Iterator[str]:
    if struct.unpack_from("<4I", binary) != ARM64_EXECUTABLE:
        raise ValueError("the executable is not an arm64 Mach-O")
    system, minimum, *_ = load_command(binary, LC_BUILD_VERSION)
    if (system, f"{minimum >> 16}.{minimum >> 8 & 255}") != (PLATFORM_IOS, info["MinimumOSVersion"]):
        yield f"the executable is not built for iOS {info['MinimumOSVersion']}"
    if "UIApplicationMain" not in imports(binary):
        yield "the executable never starts UIKit"


def info_faults(info: Plist, binary: bytes) -> Iterator[str]:
    for key, pattern in {
        "CFBundleIdentifier": r"[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)+",
        "CFBundleName": r".{1,15}",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": r"\d+\.\d+\.\d+",
        "CFBundleVersion": r"\d+",
    }.items():
        if not re.fullmatch(pattern, info[key]):
            yield f"{key} cannot be {info[key]!r}"
    scenes = info["UIApplicationSceneManifest"]
    if scenes["UIApplicationSupportsMultipleScenes"]:
        yield "the engine has one view, for one scene"
    delegate = scenes["UISceneConfigurations"]["UIWindowSceneSessionRoleApplication"][0]["UISceneDelegateClassName"]
    if delegate.encode() + b"\0" not in binary:
        yield f"the executable has no scene delegate called {delegate}"
    if len(set(info["UISupportedInterfaceOrientations~ipad"])) != 4:
        yield "multitasking on an iPad needs all four orientations"
    colour = IOS / "Assets.xcassets" / f"{info['UILaunchScreen']['UIColorName']}.colorset/Contents.json"
    if not json.loads(colour.read_text())["colors"]:
        yield "the launch screen has no colour"


def png_faults(path: Path, size: str, scale: str) -> Iterator[str]:
    side = round(float(size.split("x")[0]) * int(scale[0]))
    png = path.read_bytes()
    signature, width, height, colour_type = struct.unpack_from(">8s8x2IxB", png)
    if (signature, width, height) != (b"\x89PNG\r\n\x1a\n", side, side):
        yield f"{path.name} is not a PNG of {side}×{side}"
    elif colour_type & 4 or b"tRNS" in png[: png.index(b"IDAT")]:
        yield f"{path.name} has transparency, which the App Store refuses"


def icon_faults(app: Path, info: Plist) -> Iterator[str]:
    for icon in icons():
        yield from png_faults(IOS / "icons" / icon["filename"], icon["size"], icon["scale"])
    for suffix, sizes in (("", ["60x60"]), ("~ipad", ["76x76", "83.5x83.5"])):
        if not info[f"CFBundleIcons{suffix}"]["CFBundlePrimaryIcon"]["CFBundleIconFiles"]:
            yield f"CFBundleIcons{suffix} names no icon"
        for size in sizes:
            loose = app / f"AppIcon{size}@2x{suffix}.png"
            # actool writes its own icons over ours, in Apple's variant of PNG and with an alpha channel.
            if not (app / "Assets.car").exists():
                yield from png_faults(loose, size, "2x")
            elif not loose.is_file():
                yield f"{loose.name} is missing"


def language_faults(app: Path, info: Plist) -> Iterator[str]:
    for language in info["CFBundleLocalizations"]:
        if not (app / f"{language}.lproj/InfoPlist.strings").is_file():
            yield f"the App Store will not list {language}, which has no folder"


def privacy_faults(manifest: Plist, binary: bytes) -> Iterator[str]:
    declared = {
        entry["NSPrivacyAccessedAPIType"].removeprefix("NSPrivacyAccessedAPICategory"): entry
        for entry in manifest["NSPrivacyAccessedAPITypes"]
    }
    for category in declared.keys() - LISTED_APIS.keys():
        yield f"the privacy manifest has an unknown category, {category}"
    used = imports(binary) | {name for name in FOUND_BY_NAME if name.encode() in binary}
    for category, (allowed, apis) in LISTED_APIS.items():
        reasons = set(declared.get(category, {}).get("NSPrivacyAccessedAPITypeReasons", []))
        for reason in reasons - set(allowed.split()):
            yield f"{reason} is not a reason for {category}"
        if not reasons and (calls := used & set(apis.split())):
            yield f"the privacy manifest gives no {category} reason for {', '.join(sorted(calls))}"


def faults(app: Path) -> Iterator[str]:
    try:
        info = read_plist(app / "Info.plist")
        binary = (app / info["CFBundleExecutable"]).read_bytes()
        yield from executable_faults(info, binary)
        yield from info_faults(info, binary)
        yield from icon_faults(app, info)
        yield from language_faults(app, info)
        yield from privacy_faults(read_plist(app / "PrivacyInfo.xcprivacy"), binary)
    except KeyError as key:
        yield f"a property list lacks {key}"
    except (OSError, ValueError, ExpatError, struct.error) as error:
        yield str(error)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("app", type=Path, help="the .app folder")
    sys.exit("\n".join(faults(parser.parse_args().app)) or None)
