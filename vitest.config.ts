import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** The tour of every screen takes a third of the run: started late, it would end alone. */
class TourFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isTour = (file: TestSpecification) => Number(file.moduleId.endsWith("/access.test.ts"));
    return (await super.sort(files)).sort((a, b) => isTour(b) - isTour(a));
  }
}

const endToEnd = {
  testTimeout: 120_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 15_000 } },
};

export default defineConfig({
  test: {
    // The touch tests mostly wait, so even two cores run two files at once.
    maxWorkers: 2,
    sequence: { sequencer: TourFirst },
    projects: [
      { extends: "ui/vite.config.ts", root: "ui", test: { name: "unit" } },
      { test: { name: "phone", include: ["tests/phone/**/*.test.ts"], ...endToEnd } },
      { test: { name: "web", include: ["tests/web/*.test.ts"], ...endToEnd } },
      { test: { name: "window", include: ["tests/window/**/*.test.ts"], ...endToEnd } },
      { test: { name: "emulator", include: ["tests/emulator/*.test.ts"], ...endToEnd } },
      { test: { name: "tools", include: ["tests/tools/**/*.test.ts"], testTimeout: 900_000 } },
      { test: { name: "build", include: ["tests/build/*.test.ts"], ...endToEnd } },
    ],
  },
});
