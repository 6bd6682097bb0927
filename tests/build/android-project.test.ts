// What the Android project promises, read from its files.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { expect, test } from "vitest";

const APP = "src-tauri/gen/android/app";
const RES = `${APP}/src/main/res`;

const read = (path: string) => readFileSync(path, "utf8").replace(/<!--.*?-->/gs, "");
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(extname);
const matches = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map((match) => match[1] ?? match[0]);

const manifest = read(`${APP}/src/main/AndroidManifest.xml`);

test("the release build asks for no permission", () => {
  const forRelease = filesIn(`${APP}/src`).filter(
    (path) => path.endsWith("AndroidManifest.xml") && !path.startsWith("debug"),
  );
  const requests = forRelease.flatMap((path) =>
    matches(read(`${APP}/src/${path}`), /<uses-permission[^>]*>/g),
  );
  expect(forRelease).toContain(join("main", "AndroidManifest.xml"));
  expect(requests.filter((request) => !request.includes('tools:node="remove"'))).toEqual([]);
});

test("the database is in the system's backup, on every Android", () => {
  const folder = /root\.join\("(\w+)"\)/.exec(read("src-tauri/src/lib.rs"))?.[1];
  const file = /DATABASE_FILE: &str = "(.*)"/.exec(read("crates/app/src/platform/native.rs"))?.[1];
  const rule = new RegExp(`<include domain="root" path="${folder}/${file}" />`, "g");
  expect(manifest).toContain('android:allowBackup="true"');
  expect(manifest).toContain('android:fullBackupContent="@xml/backup_rules"');
  expect(manifest).toContain('android:dataExtractionRules="@xml/data_extraction_rules"');
  expect(read(`${RES}/xml/backup_rules.xml`).match(rule)).toHaveLength(1);
  expect(read(`${RES}/xml/data_extraction_rules.xml`).match(rule)).toHaveLength(2);
});

test("the launch screen has the page's colour in both themes", () => {
  const [light, dark] = matches(read("ui/src/styles/tokens.css"), /--paper: (#\w+)/g);
  expect(read(`${RES}/values/colors.xml`)).toContain(`"paper_light">${light}<`);
  expect(read(`${RES}/values/colors.xml`)).toContain(`"paper_dark">${dark}<`);
  expect(read(`${RES}/values-night/colors.xml`)).toContain('"paper">@color/paper_dark<');
  expect(read(`${RES}/values/themes.xml`)).toContain('"android:windowBackground">@color/paper<');
});

test("rotation, theme, font size and display size do not restart the activity", () => {
  const handled = /configChanges="(.*?)"/.exec(manifest)?.[1]?.split("|");
  expect(handled).toEqual(
    expect.arrayContaining(["orientation", "screenSize", "uiMode", "fontScale", "density"]),
  );
});

test("the activity lends the page each function that the page expects of it", () => {
  const activity = read(`${APP}/src/main/java/org/mallette/games/MainActivity.kt`);
  const expected = matches(read("ui/src/lib/frame.d.ts"), /^ +(\w+)\(.*\): \w+;$/gm);
  expect(expected).toContain("share");
  expect(matches(activity, /@JavascriptInterface\s+fun (\w+)/g).sort()).toEqual(expected.sort());
});

test("the icon is adaptive and has a monochrome layer", () => {
  const layers = matches(
    read(`${RES}/mipmap-anydpi-v26/ic_launcher.xml`),
    /<(\w+) android:drawable/g,
  );
  expect(layers.sort()).toEqual(["background", "foreground", "monochrome"]);
});

// Linking would say so, but it needs the SDK.
test("every resource that is named exists", () => {
  const files = filesIn(RES);
  const xml = files.filter((path) => path.endsWith(".xml")).map((path) => read(join(RES, path)));
  const defined = [
    ...files.map((path) => `${dirname(path).split("-")[0]}/${basename(path, extname(path))}`),
    ...matches(xml.join(), /<((?:color|string|style) name="[\w.]+)/g).map((tag) =>
      tag.replace(' name="', "/"),
    ),
  ];
  const activity = read(`${APP}/src/main/java/org/mallette/games/MainActivity.kt`);
  const named = [
    ...matches(manifest + xml.join(), /@(\w+\/[\w.]+)/g),
    ...matches(activity, /[^.]\bR\.(\w+\.\w+)/g).map((name) => name.replace(".", "/")),
  ];
  expect(named).toContain("style/Theme.Mallette");
  expect(named.filter((name) => !defined.includes(name))).toEqual([]);
});

test("Gradle starts Tauri in a way that holds in any clone", () => {
  const task = read(
    "src-tauri/gen/android/buildSrc/src/main/java/org/mallette/games/kotlin/BuildTask.kt",
  );
  expect(task).toContain('"""npm"""');
  expect(task).toContain('listOf("run", "--", "tauri", "android", "android-studio-script")');
  expect(read("package.json")).toContain('"tauri": "tauri"');
});
