#!/usr/bin/env python3
"""Builds Silver Lining for iOS. docs/ios.md has the steps."""

# The Python that comes with Xcode is 3.9.
from __future__ import annotations

import argparse
import calendar
import fnmatch
import hashlib
import json
import os
import platform
import plistlib
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

IOS = Path(__file__).resolve().parent
Plist = dict[str, Any]


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True, cwd=IOS.parent)


def output(*command: object) -> str:
    return subprocess.check_output([str(word) for word in command], text=True, cwd=IOS.parent).strip()


def read_plist(path: Path) -> Plist:
    return dict(plistlib.loads(path.read_bytes()))


def icons() -> list[dict[str, str]]:
    return list(json.loads((IOS / "Assets.xcassets/AppIcon.appiconset/Contents.json").read_text())["images"])


def copy_icons(app: Path) -> Plist:
    """Puts the home screen's icons in the bundle as plain files, and gives the keys that name them."""
    keys: Plist = {}
    for idiom, suffix in (("iphone", ""), ("ipad", "~ipad")):
        names = set()
        for icon in (icon for icon in icons() if icon["idiom"] == idiom):
            name = f"AppIcon{icon['size']}"
            shutil.copy(IOS / "icons" / icon["filename"], app / f"{name}@{icon['scale']}{suffix}.png")
            names.add(name)
        keys[f"CFBundleIcons{suffix}"] = {"CFBundlePrimaryIcon": {"CFBundleIconFiles": sorted(names)}}
    return keys


def write_languages(app: Path, info: Plist) -> None:
    """The App Store lists the languages that have a folder."""
    for language in info["CFBundleLocalizations"]:
        folder = app / f"{language}.lproj"
        folder.mkdir()
        names = {"CFBundleDisplayName": info["CFBundleDisplayName"]}
        (folder / "InfoPlist.strings").write_bytes(plistlib.dumps(names, fmt=plistlib.FMT_BINARY))


def compile_catalogue(app: Path, work: Path, sdk: str, minimum: str) -> Plist:
    """The App Store takes its icon, and the launch screen its colour, only from a compiled catalogue."""
    catalogue, keys = work / "Assets.xcassets", work / "icons.plist"
    shutil.copytree(IOS / catalogue.name, catalogue)
    for icon in icons():
        shutil.copy(IOS / "icons" / icon["filename"], catalogue / "AppIcon.appiconset")
    run(
        *("xcrun", "actool", catalogue, "--compile", app, "--app-icon", "AppIcon"),
        *("--platform", sdk, "--minimum-deployment-target", minimum),
        *("--target-device", "iphone", "--target-device", "ipad"),
        *("--output-partial-info-plist", keys, "--output-format", "human-readable-text", "--errors", "--warnings"),
    )
    return read_plist(keys)


def toolchain_keys(sdk: str) -> Plist:
    """Xcode writes these into every app, and the App Store refuses one without them."""
    version, build = (line.split()[-1] for line in output("xcodebuild", "-version").splitlines())
    major, minor, patch = [*version.split("."), "0", "0"][:3]
    sdk_version = output("xcrun", "--sdk", sdk, "--show-sdk-version")
    sdk_build = output("xcrun", "--sdk", sdk, "--show-sdk-build-version")
    return {
        "BuildMachineOSBuild": output("sw_vers", "-buildVersion"),
        "DTCompiler": "com.apple.compilers.llvm.clang.1_0",
        "DTPlatformBuild": sdk_build,
        "DTPlatformName": sdk,
        "DTPlatformVersion": sdk_version,
        "DTSDKBuild": sdk_build,
        "DTSDKName": sdk + sdk_version,
        "DTXcode": major + minor + patch,
        "DTXcodeBuild": build,
    }


def build_app(args: argparse.Namespace, target: str, system: str) -> Path:
    """Compiles the game, and gives its unsigned bundle: `KIND/Payload/SilverLining.app` in the target folder."""
    info = read_plist(IOS / "Info.plist")
    minimum, executable = info["MinimumOSVersion"], info["CFBundleExecutable"]
    os.environ["IPHONEOS_DEPLOYMENT_TARGET"] = minimum
    run("cargo", "build", "--locked", "--release", "--target", target)
    cargo = json.loads(output("cargo", "metadata", "--no-deps", "--format-version=1"))
    built = Path(cargo["target_directory"])

    work: Path = built / "ios" / args.kind
    shutil.rmtree(work, ignore_errors=True)
    app = work / "Payload/SilverLining.app"
    app.mkdir(parents=True)
    shutil.copy(built / target / "release" / executable, app)
    shutil.copy(IOS / "PrivacyInfo.xcprivacy", app)
    write_languages(app, info)
    info |= copy_icons(app) | {
        "CFBundleIdentifier": args.bundle_id,
        "CFBundleShortVersionString": cargo["packages"][0]["version"],
        "CFBundleVersion": str(args.build_number),
        "CFBundleSupportedPlatforms": [system],
    }
    if args.kind != "unsigned":
        info |= compile_catalogue(app, work, system.lower(), minimum) | toolchain_keys(system.lower())
    (app / "Info.plist").write_bytes(plistlib.dumps(info))
    return app


def unsigned(args: argparse.Namespace) -> Path:
    return build_app(args, "aarch64-apple-ios", "iPhoneOS")


def choose_simulator(wanted: str | None) -> str:
    """The one with that name or UDID. By default a running one, or else an iPhone of the newest system."""
    systems = json.loads(output("xcrun", "simctl", "list", "--json", "devices", "available"))["devices"]
    devices = [device for name in sorted(systems, reverse=True) if ".iOS-" in name for device in systems[name]]
    devices = [device for device in devices if wanted in (None, device["name"], device["udid"])]
    if not devices:
        sys.exit(f"There is no iOS simulator{f' called {wanted}' if wanted else ''}. See `xcrun simctl list devices`.")
    return str(max(devices, key=lambda device: (device["state"] == "Booted", "iPhone" in device["name"]))["udid"])


def simulator(args: argparse.Namespace) -> Path:
    udid = choose_simulator(args.name)
    target = "aarch64-apple-ios-sim" if platform.machine() == "arm64" else "x86_64-apple-ios"
    app = build_app(args, target, "iPhoneSimulator")
    run("codesign", "--force", "--sign", "-", app)
    run("xcrun", "simctl", "bootstatus", udid, "-b")
    run("xcrun", "simctl", "install", udid, app)
    run("xcrun", "simctl", "launch", udid, args.bundle_id)
    # Xcode 27 shows simulators in Device Hub.
    has_hub = int(read_plist(app / "Info.plist")["DTXcode"]) >= 2700
    run("open", "-b", "com.apple.dt.Devices" if has_hub else "com.apple.iphonesimulator")
    return app


def entitlements(profile: Plist, bundle_id: str) -> Plist:
    """The little that the game needs of what the profile allows."""
    allowed = profile["Entitlements"]
    prefix, pattern = allowed["application-identifier"].split(".", 1)
    if not fnmatch.fnmatchcase(bundle_id, pattern):
        sys.exit(f"The profile is for {pattern}, not {bundle_id}. Pass a --bundle-id that matches it.")
    kept = ("com.apple.developer.team-identifier", "get-task-allow", "beta-reports-active")
    return {key: allowed[key] for key in kept if key in allowed} | {"application-identifier": f"{prefix}.{bundle_id}"}


def identity(profile: Plist) -> str:
    """The fingerprint of a certificate that the profile names and the keychain can sign with."""
    keychain = output("security", "find-identity", "-v", "-p", "codesigning")
    for certificate in profile["DeveloperCertificates"]:
        fingerprint = hashlib.sha1(certificate).hexdigest().upper()
        if fingerprint in keychain:
            return fingerprint
    sys.exit("The keychain holds none of the profile's certificates with its private key.")


def device(args: argparse.Namespace) -> Path:
    if not args.profile.is_file():
        sys.exit(f"There is no provisioning profile at {args.profile}.")
    profile = plistlib.loads(output("security", "cms", "-D", "-i", args.profile.resolve()).encode())
    if calendar.timegm(profile["ExpirationDate"].timetuple()) < time.time():
        sys.exit(f"The profile expired on {profile['ExpirationDate']:%Y-%m-%d}.")
    rights, signer = entitlements(profile, args.bundle_id), identity(profile)

    app = unsigned(args)
    work = app.parents[1]
    shutil.copyfile(args.profile, app / "embedded.mobileprovision")
    (work / "entitlements.plist").write_bytes(plistlib.dumps(rights))
    run("codesign", "--force", "--sign", signer, "--entitlements", work / "entitlements.plist", app)
    run("codesign", "--verify", "--strict", app)
    return Path(shutil.make_archive(str(work / app.stem), "zip", work, "Payload")).rename(work / f"{app.stem}.ipa")


def main() -> None:
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument("--bundle-id", default=read_plist(IOS / "Info.plist")["CFBundleIdentifier"])
    shared.add_argument("--build-number", type=int, default=1, help="each upload needs a higher one")
    parser = argparse.ArgumentParser(description=__doc__)
    kinds = parser.add_subparsers(dest="kind", required=True)
    kind = kinds.add_parser("simulator", parents=[shared], help="build, install and start the game in a simulator")
    kind.add_argument("--name", help="the simulator's name or UDID")
    kind = kinds.add_parser("device", parents=[shared], help="build a signed .ipa")
    kind.add_argument("--profile", type=Path, required=True, help="a .mobileprovision file")
    kinds.add_parser("unsigned", parents=[shared], help="assemble a device's bundle without Xcode's tools, for checks")
    args = parser.parse_args()
    if args.kind != "unsigned" and not shutil.which("xcrun"):
        sys.exit(f"A {args.kind} build needs a Mac with Xcode.")
    try:
        print({"simulator": simulator, "device": device, "unsigned": unsigned}[args.kind](args))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
