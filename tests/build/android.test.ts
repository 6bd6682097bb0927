// The decisions of `make android` and `make android-install`. The SDK is made up; keytool is real.
import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Machine } from "./machine";

const PARTS = ["platform-tools", "platforms/android-36", "build-tools/36.0.0", "ndk/29.0.14206865"];
const OUTPUTS = "src-tauri/gen/android/app/build/outputs";
const VERSION = /^version = "(.*)"/m.exec(fs.readFileSync("Cargo.toml", "utf8"))?.[1];

class AndroidMachine extends Machine {
  readonly sdk = join(this.home, "Android/Sdk");
  readonly sdkmanager = join(this.sdk, "cmdline-tools/latest/bin/sdkmanager");
  readonly aapt2 = join(this.sdk, "build-tools/36.0.0/aapt2");
  readonly keys = join(this.home, ".config/mallette");
  readonly packages = join(this.checkout, "target/packages");

  constructor() {
    super();
    this.withToolchains();
    for (const part of PARTS) fs.mkdirSync(join(this.sdk, part), { recursive: true });
    this.program(
      this.sdkmanager,
      `shift; for part; do mkdir -p "${this.sdk}/$(echo "$part" | tr ';' /)"; done`,
    );
    this.program(this.aapt2, 'echo "package: org.mallette.games"');
    this.program(
      join(this.sdk, "build-tools/36.0.0/apksigner"),
      'while [ "$1" != --out ]; do shift; done; cp "$3" "$2"',
    );
    this.program("javac", "echo javac 17.0.15");
    this.program("keytool", 'touch "$3"');
    this.program(
      "npm",
      `for flavor in arm64 arm; do
         mkdir -p ${OUTPUTS}/apk/$flavor/release
         echo $flavor >${OUTPUTS}/apk/$flavor/release/app-$flavor-release-unsigned.apk
       done`,
    );
  }

  apk(abi: string): string {
    return join(this.packages, `mallette-${VERSION}-${abi}.apk`);
  }

  connect(getprop: string, install = "echo Success"): void {
    this.program(
      join(this.sdk, "platform-tools/adb"),
      `case $1 in shell) ${getprop};; install) ${install};; esac`,
    );
  }
}

describe("make android", () => {
  test("without an SDK, says where it looked and gives the commands that get one", () => {
    const machine = new Machine();
    const { status, output } = machine.make("android");
    expect(status).not.toBe(0);
    expect(output).toContain(
      `No Android SDK with command-line tools was found in ${machine.home}/Android/Sdk`,
    );
    expect(output).toContain("commandlinetools-linux");
    expect(output).toContain("ndk;29.0.14206865");
    expect(fs.readdirSync(machine.home)).toEqual([]);
  });

  test("without an SDK, curl or unzip, its commands work when followed to the letter", () => {
    const machine = new AndroidMachine();
    const download = join(machine.root, "download");
    fs.renameSync(join(machine.sdk, "cmdline-tools/latest"), download);
    fs.rmdirSync(join(machine.sdk, "cmdline-tools"));
    machine.borrow("mv");
    machine.program("sudo", '"$@"');
    machine.program(join(machine.root, "apt/curl"), 'touch "$2"');
    machine.program(join(machine.root, "apt/unzip"), `cp -R '${download}' "$4/cmdline-tools"`);
    machine.program("apt-get", `cp '${machine.root}'/apt/* '${machine.bin}'`);

    const commands = machine.make("android").output.match(/^ {2}\S.*/gm) ?? [];
    const followed = machine.run(["bash", "-ec", [...commands, "make android"].join("\n")]);
    expect(followed.output).toContain(machine.apk("arm64-v8a"));
  });

  test.each([
    ["27.2.12479018", false],
    ["28.2.13676358", true],
  ])("takes the NDK %s of NDK_HOME only if it aligns for 16 KB pages", (revision, isTaken) => {
    const machine = new AndroidMachine();
    fs.writeFileSync(join(machine.root, "source.properties"), `Pkg.Revision = ${revision}\n`);
    const { status, output } = machine.make("android", { NDK_HOME: machine.root });
    expect([status, output.includes("Using the SDK's 29.")]).toEqual([0, !isTaken]);
  });

  test("looks for the SDK in ANDROID_HOME first", () => {
    const machine = new AndroidMachine();
    const elsewhere = join(machine.root, "other sdk");
    fs.renameSync(machine.sdk, elsewhere);
    expect(machine.make("android", { ANDROID_HOME: elsewhere }).status).toBe(0);
  });

  test("signs an APK for each kind of ARM and prints where they are", () => {
    const machine = new AndroidMachine();
    const { status, output } = machine.make("android");
    expect(status).toBe(0);
    expect(machine.calls("npm run")).toEqual([
      "npm run --silent tauri -- android build --ci --apk --split-per-abi --target aarch64 armv7",
    ]);
    expect(machine.calls(`apksigner sign --ks ${machine.keys}/android.p12`)).toHaveLength(2);
    expect(fs.readFileSync(machine.apk("arm64-v8a"), "utf8")).toBe("arm64\n");
    expect(fs.readFileSync(machine.apk("armeabi-v7a"), "utf8")).toBe("arm\n");
    expect(output).toContain(machine.apk("arm64-v8a"));
    expect(output).toContain(machine.apk("armeabi-v7a"));
  });

  test("installs only the SDK parts and Rust targets that are missing", () => {
    const machine = new AndroidMachine();
    fs.rmSync(join(machine.sdk, "ndk"), { recursive: true });
    machine.make("android");
    expect(machine.make("android").status).toBe(0);
    expect(machine.calls("sdkmanager")).toEqual(["sdkmanager --install ndk;29.0.14206865"]);
    expect(machine.calls("rustup")).toEqual([
      "rustup target add aarch64-linux-android armv7-linux-androideabi",
    ]);
  });

  test("names each part that it could not install, with its command", () => {
    const machine = new AndroidMachine();
    machine.program(machine.sdkmanager, 'echo "licence not accepted"');
    for (const part of ["ndk", "platforms"])
      fs.rmSync(join(machine.sdk, part), { recursive: true });
    const { status, output } = machine.make("android");
    expect(status).not.toBe(0);
    expect(output).toContain("--install 'platforms;android-36'");
    expect(output).toContain("--install 'ndk;29.0.14206865'");
  });

  test("without rustup, names the Rust targets", () => {
    const machine = new AndroidMachine();
    machine.remove("rustup");
    expect(machine.make("android").output).toContain(
      "rustup target add aarch64-linux-android armv7-linux-androideabi",
    );
    expect(machine.calls("npm run")).toEqual([]);
  });

  test.each([
    ["ubuntu", "openjdk-17-jdk-headless"],
    ["debian", "default-jdk-headless"],
  ])("on %s, installs %s beside a JDK that is too old for Gradle", (system, jdk) => {
    const machine = new AndroidMachine();
    const release = join(machine.root, "os-release");
    fs.writeFileSync(release, `ID=${system}\n`);
    machine.program("javac", "echo javac 11.0.27");
    machine.program("sudo", '"$@"');
    machine.program(join(machine.root, "apt/javac"), "echo javac 17.0.15");
    machine.program("apt-get", `cp '${machine.root}/apt/javac' '${machine.bin}'`);
    expect(machine.make("android", { MALLETTE_OS_RELEASE: release }).status).toBe(0);
    expect(machine.calls("apt-get install")[0]).toContain(jdk);
  });

  test("refuses a JAVA_HOME that is too old for Gradle", () => {
    const machine = new AndroidMachine();
    machine.program(join(machine.root, "jdk/bin/javac"), "echo javac 1.8.0_402");
    const { output } = machine.make("android", { JAVA_HOME: join(machine.root, "jdk") });
    expect(output).toContain("unset JAVA_HOME");
    expect(machine.calls("npm run")).toEqual([]);
  });

  test("makes one private key, outside the repository, and keeps it", () => {
    const machine = new AndroidMachine();
    machine.remove("keytool");
    machine.borrow("keytool");
    const [key, password] = [
      join(machine.keys, "android.p12"),
      join(machine.keys, "android.password"),
    ];

    expect(machine.make("android").output).toContain("Back that folder up");
    const first = fs.readFileSync(key);
    expect(machine.make("android").output).not.toContain("Back that folder up");

    expect(fs.readFileSync(key)).toEqual(first);
    expect([key, password].map((file) => fs.statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
    const listing = machine.run([
      "keytool",
      "-list",
      "-keystore",
      key,
      "-storepass:file",
      password,
    ]);
    expect(listing.output).toMatch(/mallette,.*PrivateKeyEntry/);
  });

  test("never replaces a key whose password is lost", () => {
    const machine = new AndroidMachine();
    machine.make("android");
    fs.rmSync(join(machine.keys, "android.password"));
    expect(machine.make("android").output).toContain("is missing: put it back");
    expect(machine.calls("keytool")).toHaveLength(1);
  });

  test("refuses to sign an APK into which a library merged a permission", () => {
    const machine = new AndroidMachine();
    machine.program(machine.aapt2, `echo "uses-permission: name='android.permission.INTERNET'"`);
    const { status, output } = machine.make("android");
    expect(status).not.toBe(0);
    expect(output).toContain("android.permission.INTERNET");
    expect(machine.calls("apksigner")).toEqual([]);
  });

  test("installs the platform that Gradle compiles against", () => {
    const gradle = fs.readFileSync("src-tauri/gen/android/app/build.gradle.kts", "utf8");
    expect(PARTS).toContain(`platforms/android-${/compileSdk = (\d+)/.exec(gradle)?.[1]}`);
  });
});

describe("make android-install", () => {
  test("builds for the phone's processor only, and keeps its data", () => {
    const machine = new AndroidMachine();
    machine.connect('echo "* daemon started successfully" >&2; printf "armeabi-v7a\\r\\n"');
    expect(machine.make("android-install").status).toBe(0);
    expect(machine.calls("npm run")[0]).toMatch(/--target armv7$/);
    expect(machine.calls("adb install")).toEqual([`adb install -r ${machine.apk("armeabi-v7a")}`]);
  });

  test.each([
    ["no devices/emulators found", "turn on USB debugging"],
    ["device unauthorized.", "Unlock the phone"],
    ["more than one device/emulator", "Set ANDROID_SERIAL"],
  ])('when adb says "%s", says what to do before building', (complaint, advice) => {
    const machine = new AndroidMachine();
    machine.connect(`echo "adb: ${complaint}" >&2; exit 1`);
    expect(machine.make("android-install").output).toContain(advice);
    expect(machine.calls("npm")).toEqual([]);
  });

  test("leaves alone a copy signed with another key", () => {
    const machine = new AndroidMachine();
    machine.connect(
      "echo arm64-v8a",
      'echo "Failure [INSTALL_FAILED_UPDATE_INCOMPATIBLE]"; exit 1',
    );
    const { status, output } = machine.make("android-install");
    expect(status).not.toBe(0);
    expect(output).toContain("uninstalling erases the saved games");
    expect(machine.calls("adb uninstall")).toEqual([]);
  });
});
