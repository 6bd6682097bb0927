import type { FrontParts } from "../types";
import Gate from "./Gate.svelte";
import HomeCard from "./InstallCard.svelte";
import HomeTool from "./OfflinePill.svelte";
import SettingsSection from "./SettingsSection.svelte";

export const front: FrontParts = { Gate, HomeTool, HomeCard, SettingsSection };
