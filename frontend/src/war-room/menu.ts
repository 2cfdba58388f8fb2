import { Radar } from "lucide-preact";
import { navigate } from "../shell/router";

export const toWarRoom = { label: "War room", icon: Radar, onSelect: () => navigate("/war") };
