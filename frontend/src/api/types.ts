// Generated from the Python routes by `npm run types`. Do not edit.
export interface paths {
    "/api/battles/{battle}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The battle as a file: all of it for the GM, and what they saw for anyone else.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        get: operations["export_battle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The campaign as a file: its house rules, library and battles, without its seats.
         * @description Who may call it: The campaign's GM.
         */
        get: operations["export_campaign"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Imports the export that is the request's body.
         * @description Who may call it: Anyone who may make a campaign, or has a GM's seat in one.
         */
        post: operations["import_file"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/battles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Makes a battle from a set-up or a scenario.
         * @description Who may call it: The campaign's GM.
         */
        post: operations["create_battle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The battles that the caller may open, newest first.
         * @description Who may call it: Anyone.
         */
        get: operations["list_battles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All that the caller may see of a battle.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        get: operations["view_battle"];
        put?: never;
        post?: never;
        /**
         * Deletes a battle, with its history and its side adventures.
         * @description Who may call it: The battle's GM.
         */
        delete: operations["delete_battle"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/commands": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Carries out a command, and answers once it is on disk.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        post: operations["send_command"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/menu": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * What a unit may do next, with its chances. It changes nothing.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        post: operations["ask_menu"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/checks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The checks of a unit that the caller commands, with their chances.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        get: operations["ask_checks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One round of the log.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        get: operations["read_log"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/proposals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What the computer would declare for the GM's units.
         * @description Who may call it: The battle's GM.
         */
        get: operations["list_proposals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A unit's raw numbers.
         * @description Who may call it: The battle's GM.
         */
        get: operations["read_record"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What the caller is, and the campaigns that they run or have a seat in.
         * @description Who may call it: Anyone.
         */
        get: operations["who_am_i"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Makes a campaign.
         * @description Who may call it: The laptop's GM, or anyone signed in to a server.
         */
        post: operations["create_campaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes a campaign, with all its battles and seats.
         * @description Who may call it: The campaign's GM.
         */
        delete: operations["delete_campaign"];
        options?: never;
        head?: never;
        /**
         * Renames a campaign, or changes its house numbers, in unfinished battles too.
         * @description Who may call it: The campaign's GM.
         */
        patch: operations["change_campaign"];
        trace?: never;
    };
    "/api/battles/{battle}/chat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A page of the chat, with the caller's own whispers.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        get: operations["read_chat"];
        put?: never;
        /**
         * Says something to the table, or whispers it.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        post: operations["send_chat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rulesets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The games that can be played here.
         * @description Who may call it: Anyone.
         */
        get: operations["list_rulesets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/samples": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The battles that are ready to start.
         * @description Who may call it: Anyone.
         */
        get: operations["list_samples"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/samples/{sample}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Starts a sample battle.
         * @description Who may call it: The laptop's GM, or anyone signed in to a server.
         */
        post: operations["start_sample"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/schema": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The JSON Schema of game files.
         * @description Who may call it: Anyone.
         */
        get: operations["describe_games"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The games that ship as files, to be copied.
         * @description Who may call it: Anyone.
         */
        get: operations["list_ready_made_games"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/draft": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Checks a game, and says what two of its units do to each other. It stores nothing.
         * @description Who may call it: Anyone who may make a campaign, or has a GM's seat in one.
         */
        post: operations["try_game"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The campaign's own games.
         * @description Who may call it: The campaign's GM.
         */
        get: operations["list_games"];
        put?: never;
        /**
         * Adds a game from its YAML or JSON file.
         * @description Who may call it: The campaign's GM.
         */
        post: operations["add_game"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/games/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A game's file.
         * @description Who may call it: The campaign's GM.
         */
        get: operations["export_game"];
        /**
         * Replaces a game's file. Battles keep the version that they began with.
         * @description Who may call it: The campaign's GM.
         */
        put: operations["change_game"];
        post?: never;
        /**
         * Deletes a game of which the campaign has no battles or units.
         * @description Who may call it: The campaign's GM.
         */
        delete: operations["delete_game"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The replay at one moment, with that moment's round.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        get: operations["open_replay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/replay/reel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One round of the replay.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        get: operations["read_reel"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/replay/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The length and the marks of some rounds, from `round` on.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        get: operations["read_timeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/replay/openness": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Lets all who have a place in a finished battle see its past as the GM does, or stops that.
         * @description Who may call it: The battle's GM.
         */
        put: operations["set_openness"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/why": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A line of the log, then each of its causes in turn.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        get: operations["explain_line"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/rolls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every roll of the turn that wrote a line of the log.
         * @description Who may call it: The battle's GM.
         */
        get: operations["list_rolls"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The after-action report.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        get: operations["read_report"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/report/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The after-action report as Markdown, or its table of units as CSV.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        get: operations["export_report"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/forks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The battle's source, its forks, and its source's other forks.
         * @description Who may call it: The battle's GM.
         */
        get: operations["list_branches"];
        put?: never;
        /**
         * Makes a new battle from a moment of this one.
         * @description Who may call it: The battle's GM.
         */
        post: operations["fork_battle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/invites": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A link for each side that has parts and, if there are several, one only to watch.
         * @description Who may call it: The battle's GM.
         */
        get: operations["list_invites"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/invite": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The link by which people join one side: by default, the first that has parts.
         * @description Who may call it: The battle's GM.
         */
        get: operations["read_invite"];
        put?: never;
        /**
         * Makes that link anew. The old one stops working; those who used it keep their seats.
         * @description Who may call it: The battle's GM.
         */
        post: operations["replace_invite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/join-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Puts an invitation on the battle's TV views, or takes it down.
         * @description Who may call it: The battle's GM.
         */
        post: operations["show_join_code"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invites/{invite}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The parts that an invitation opens to the caller.
         * @description Who may call it: Anyone.
         */
        get: operations["read_invitation"];
        put?: never;
        /**
         * Takes a part, or a place to watch.
         * @description Who may call it: Anyone.
         */
        post: operations["accept_invitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/jobs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The latest job of each background fight.
         * @description Who may call it: The battle's GM.
         */
        get: operations["list_jobs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/jobs/{job}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * What accepting a result with these edits would leave. It changes nothing.
         * @description Who may call it: The battle's GM.
         */
        post: operations["preview_result"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/timer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The time left for declarations, for a device whose clock may be wrong.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        get: operations["read_timer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rulesets/{ruleset}/units": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A game's ready-made units.
         * @description Who may call it: Anyone.
         */
        get: operations["list_templates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rulesets/{ruleset}/likeness": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Checks a unit's stats, and says how it would look. It stores nothing.
         * @description Who may call it: Anyone who may make a campaign, or has a GM's seat in one.
         */
        post: operations["check_sheet"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rulesets/{ruleset}/roster": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A spreadsheet to fill in.
         * @description Who may call it: Anyone.
         */
        get: operations["download_roster_template"];
        put?: never;
        /**
         * Reads a spreadsheet. It stores nothing.
         * @description Who may call it: Anyone who may make a campaign, or has a GM's seat in one.
         */
        post: operations["preview_roster"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/library/{ruleset}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The campaign's own units for one game: its patterns, then its records.
         * @description Who may call it: The campaign's GM.
         */
        get: operations["list_library"];
        put?: never;
        /**
         * Stores units: all of them, or none.
         * @description Who may call it: The campaign's GM.
         */
        post: operations["add_to_library"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/library/{ruleset}/{unit}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Replaces a unit. Battles that already hold it keep their own copy.
         * @description Who may call it: The campaign's GM.
         */
        put: operations["replace_library_unit"];
        post?: never;
        /**
         * Takes a unit out of the library.
         * @description Who may call it: The campaign's GM.
         */
        delete: operations["delete_library_unit"];
        options?: never;
        head?: never;
        /**
         * Changes only what it names, so that edits from two screens both hold.
         * @description Who may call it: The campaign's GM.
         */
        patch: operations["amend_library_unit"];
        trace?: never;
    };
    "/api/campaigns/{campaign}/roster/{ruleset}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The library, but for the fallen, as a spreadsheet that imports again unchanged.
         * @description Who may call it: The campaign's GM.
         */
        get: operations["export_library"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/odds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The questions that workers are still on, newest first. Ask one again to follow it.
         * @description Who may call it: The battle's GM.
         */
        get: operations["list_running_odds"];
        put?: never;
        /**
         * Sets the workers playing the battle many times. The same question gets the same answer.
         * @description Who may call it: The battle's GM.
         */
        post: operations["ask_odds"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/odds/{study}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What the runs so far have shown.
         * @description Who may call it: The battle's GM.
         */
        get: operations["read_odds"];
        put?: never;
        post?: never;
        /**
         * Plays no more runs, and keeps the figures so far.
         * @description Who may call it: The battle's GM.
         */
        delete: operations["stop_odds"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/odds/{study}/freshness": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether these odds are still those of the battle as it stands.
         * @description Who may call it: The battle's GM.
         */
        get: operations["read_freshness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/missed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The log since the caller's last visit, on any device.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        get: operations["read_missed"];
        put?: never;
        post?: never;
        /**
         * Says that the caller has seen the battle as it is now.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        delete: operations["clear_missed"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/reminders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether "Your turn" messages are on, and how the last one fared.
         * @description Who may call it: The campaign's GM.
         */
        get: operations["read_reminders"];
        /**
         * Turns them on, for a Discord webhook, an ntfy topic or a Telegram chat.
         * @description Who may call it: The laptop's GM, or the account that made the campaign.
         */
        put: operations["set_reminders"];
        post?: never;
        /**
         * Turns them off, and forgets the address.
         * @description Who may call it: The campaign's GM.
         */
        delete: operations["stop_reminders"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/reminders/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Has a worker send a test.
         * @description Who may call it: The campaign's GM.
         */
        post: operations["test_reminders"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/pictures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The pictures of the units and fights that the caller can see.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        get: operations["list_pictures"];
        put?: never;
        /**
         * Gives a unit or a fight a picture, in place of any that it had.
         * @description Who may call it: The battle's GM.
         */
        post: operations["add_picture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/pictures/{picture}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A picture, as WebP.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        get: operations["read_picture"];
        /**
         * Shares a picture among units, lays it on the map, or deletes it.
         * @description Who may call it: The battle's GM.
         */
        put: operations["place_picture"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/scenarios/schema": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The JSON Schema of scenario files, for all games or for one.
         * @description Who may call it: Anyone.
         */
        get: operations["describe_scenarios"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/scenarios/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Checks a YAML or JSON file, and gives it back as JSON.
         * @description Who may call it: Anyone who may make a campaign, or has a GM's seat in one.
         */
        post: operations["open_scenario"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/scenarios/write": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A scenario as YAML.
         * @description Who may call it: Anyone who may make a campaign, or has a GM's seat in one.
         */
        post: operations["save_scenario"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/scenarios/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The battle that a scenario would start, with reinforcements where they will arrive.
         * @description Who may call it: Anyone who may make a campaign, or has a GM's seat in one.
         */
        post: operations["preview_scenario"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rulesets/{ruleset}/calculation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Each attack of one unit on another, with its chance, damage and working.
         * @description Who may call it: Anyone.
         */
        post: operations["calculate_attacks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/stock-plans": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The deck plans that come with Echelon, smallest first, with their secret doors.
         * @description Who may call it: Anyone who may make a campaign, or has a GM's seat in one.
         */
        get: operations["list_stock_plans"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/plans/change": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Erases and draws parts of a plan, and finds its rooms. It stores nothing.
         * @description Who may call it: Anyone who may make a campaign, or has a GM's seat in one.
         */
        post: operations["change_plan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/plans": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stores a plan for craft in the library.
         * @description Who may call it: The campaign's GM.
         */
        post: operations["store_plan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/plans/{plan}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A library craft's plan.
         * @description Who may call it: The campaign's GM.
         */
        get: operations["read_plan"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/maps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reads a Universal VTT file into a plan, and stores its picture.
         * @description Who may call it: The campaign's GM.
         */
        post: operations["import_map"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/plan-pictures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stores a picture for a plan.
         * @description Who may call it: The campaign's GM.
         */
        post: operations["add_plan_picture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/plan-pictures/{picture}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A plan's picture, as WebP.
         * @description Who may call it: The campaign's GM.
         */
        get: operations["read_campaign_picture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/plan-pictures/{picture}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The picture of a plan in a fight that the caller can see, as WebP.
         * @description Who may call it: The GM, and anyone with a place in the battle.
         */
        get: operations["read_fight_picture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/gm/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Makes this browser the laptop's GM.
         * @description Who may call it: Anyone.
         */
        get: operations["follow_gm_link"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/seat/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Puts a seat in this browser.
         * @description Who may call it: Anyone.
         */
        get: operations["follow_seat_link"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/seating": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A page of who took or left which part.
         * @description Who may call it: The battle's GM.
         */
        get: operations["list_seat_changes"];
        put?: never;
        /**
         * Gives a part to a seat, frees a part, or lets a seat watch.
         * @description Who may call it: The battle's GM.
         */
        post: operations["change_seating"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Everyone who has a seat.
         * @description Who may call it: The campaign's GM.
         */
        get: operations["list_seats"];
        put?: never;
        /**
         * Makes a seat, for a bot or a second GM.
         * @description Who may call it: The campaign's GM.
         */
        post: operations["create_seat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/seats/{seat}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A seat's link and token, for someone who has lost theirs.
         * @description Who may call it: The campaign's GM.
         */
        get: operations["read_seat"];
        put?: never;
        post?: never;
        /**
         * Revokes a seat, frees its parts and closes its sockets.
         * @description Who may call it: The campaign's GM.
         */
        delete: operations["revoke_seat"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/seats/{seat}/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Gives a seat a new link and token. The old ones stop working, and it keeps its parts.
         * @description Who may call it: The campaign's GM.
         */
        post: operations["replace_seat_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The players that the records name, and the seat of each.
         * @description Who may call it: The campaign's GM.
         */
        get: operations["list_players"];
        /**
         * Says which seat a player's characters belong to.
         * @description Who may call it: The campaign's GM.
         */
        put: operations["give_player"];
        /**
         * A player's lasting link. It makes them a seat if they have none.
         * @description Who may call it: The campaign's GM.
         */
        post: operations["invite_player"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/home": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's battles and characters, and the theatre as their side knows it.
         * @description Who may call it: Anyone with a seat in the campaign.
         */
        get: operations["read_home"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/home/pictures/{picture}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The picture under the theatre's map, as WebP.
         * @description Who may call it: Anyone with a seat in the campaign.
         */
        get: operations["read_home_picture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/my-seat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's own link, to move to another device.
         * @description Who may call it: Anyone with a seat in the campaign.
         */
        get: operations["read_own_seat"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/theatre": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The map, with its forces and battles.
         * @description Who may call it: The campaign's GM.
         */
        get: operations["read_theatre"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/theatre/commands": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Carries out a command, and answers once it is on disk with any battles that it made.
         * @description Who may call it: The campaign's GM.
         */
        post: operations["command_war"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/theatre/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adds the places, routes and forces of a war file, as one step to undo.
         * @description Who may call it: The campaign's GM.
         */
        post: operations["add_war_file"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/theatre/picture": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The picture under the map, as WebP.
         * @description Who may call it: The campaign's GM.
         */
        get: operations["read_theatre_picture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/records": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The campaign's characters and craft.
         * @description Who may call it: The campaign's GM.
         */
        get: operations["list_records"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/roll-call": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The first records of each side, by name, side, player or fate.
         * @description Who may call it: The campaign's GM.
         */
        get: operations["call_the_roll"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/records/{record}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One record, with its crew and its battles.
         * @description Who may call it: The campaign's GM.
         */
        get: operations["read_record_file"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/aftermath": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How a battle stands to its campaign.
         * @description Who may call it: The battle's GM.
         */
        get: operations["read_aftermath"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/survivors": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who could return to the campaign, and in what state.
         * @description Who may call it: The battle's GM.
         */
        get: operations["list_survivors"];
        /**
         * Gives these survivors records, with their wounds. It adopts a battle that holds copies.
         * @description Who may call it: The battle's GM.
         */
        put: operations["return_survivors"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/next": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Makes a battle, still in set-up, with the survivors of this one.
         * @description Who may call it: The battle's GM.
         */
        post: operations["make_next_battle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/adoption": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Makes a fork's or an import's results count, in place of those of its original.
         * @description Who may call it: The battle's GM.
         */
        post: operations["adopt_battle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sample-war": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The war that is ready to start.
         * @description Who may call it: Anyone.
         */
        get: operations["describe_sample_war"];
        put?: never;
        /**
         * Makes a new campaign, with the sample war as its theatre.
         * @description Who may call it: The laptop's GM, or anyone signed in to a server.
         */
        post: operations["start_sample_war"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/campaigns/{campaign}/dashboard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every battle of a campaign, with what it needs next.
         * @description Who may call it: The campaign's GM.
         */
        get: operations["read_war_room"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/battles/{battle}/archived": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Puts a battle away in the war room, or brings it back. Nothing else about it changes.
         * @description Who may call it: The battle's GM.
         */
        put: operations["archive_battle"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This document.
         * @description Who may call it: Anyone.
         */
        get: operations["describe_api"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        ClientMessage: components["schemas"]["Submission"] | components["schemas"]["AskMenu"] | components["schemas"]["Ping"] | components["schemas"]["Heartbeat"];
        ServerMessage: components["schemas"]["Screen"] | components["schemas"]["Update"] | components["schemas"]["Done"] | components["schemas"]["Problem"] | components["schemas"]["MenuGiven"] | components["schemas"]["Presence"] | components["schemas"]["Alive"] | components["schemas"]["Jobs"] | components["schemas"]["Countdown"] | components["schemas"]["Pinged"] | components["schemas"]["Said"] | components["schemas"]["JoinCode"] | components["schemas"]["PicturesChanged"];
        AnyCommand: components["schemas"]["Declare"] | components["schemas"]["LeaveOrders"] | components["schemas"]["TypeRoll"] | components["schemas"]["UseRealDice"] | components["schemas"]["RollDice"] | components["schemas"]["RollCheck"] | components["schemas"]["SpendCounter"] | components["schemas"]["Begin"] | components["schemas"]["Resolve"] | components["schemas"]["DeclareByComputer"] | components["schemas"]["EndBattle"] | components["schemas"]["Configure"] | components["schemas"]["SetSide"] | components["schemas"]["SetPlayer"] | components["schemas"]["SetFight"] | components["schemas"]["Amend"] | components["schemas"]["ChangeTerrain"] | components["schemas"]["LayPlan"] | components["schemas"]["ChangePlan"] | components["schemas"]["SetDoor"] | components["schemas"]["EndFight"] | components["schemas"]["Surrender"] | components["schemas"]["AddUnits"] | components["schemas"]["SetArrival"] | components["schemas"]["EditUnits"] | components["schemas"]["PlaceUnit"] | components["schemas"]["SetStatus"] | components["schemas"]["Harm"] | components["schemas"]["SetCondition"] | components["schemas"]["LiftCondition"] | components["schemas"]["ForceRoll"] | components["schemas"]["Note"] | components["schemas"]["RuleOn"] | components["schemas"]["Together"];
        /**
         * Submission
         * @description A command, with the round and epoch that its sender saw. Resending an `id` is harmless.
         */
        Submission: {
            /** @enum {unknown} */
            type: "command";
            id: string;
            round: number;
            epoch: number;
            command: components["schemas"]["Declare"] | components["schemas"]["LeaveOrders"] | components["schemas"]["TypeRoll"] | components["schemas"]["UseRealDice"] | components["schemas"]["RollDice"] | components["schemas"]["RollCheck"] | components["schemas"]["SpendCounter"] | components["schemas"]["Begin"] | components["schemas"]["Resolve"] | components["schemas"]["DeclareByComputer"] | components["schemas"]["EndBattle"] | components["schemas"]["Configure"] | components["schemas"]["SetSide"] | components["schemas"]["SetPlayer"] | components["schemas"]["SetFight"] | components["schemas"]["Amend"] | components["schemas"]["ChangeTerrain"] | components["schemas"]["LayPlan"] | components["schemas"]["ChangePlan"] | components["schemas"]["SetDoor"] | components["schemas"]["EndFight"] | components["schemas"]["Surrender"] | components["schemas"]["AddUnits"] | components["schemas"]["SetArrival"] | components["schemas"]["EditUnits"] | components["schemas"]["PlaceUnit"] | components["schemas"]["SetStatus"] | components["schemas"]["Harm"] | components["schemas"]["SetCondition"] | components["schemas"]["LiftCondition"] | components["schemas"]["ForceRoll"] | components["schemas"]["Note"] | components["schemas"]["RuleOn"] | components["schemas"]["Together"] | components["schemas"]["Undo"] | components["schemas"]["UndoLine"] | components["schemas"]["ChangeRoll"] | components["schemas"]["UndoToRound"] | components["schemas"]["Redo"] | components["schemas"]["Pause"] | components["schemas"]["SendAway"] | components["schemas"]["BringBack"] | components["schemas"]["RunFight"] | components["schemas"]["StopFight"] | components["schemas"]["AcceptResult"];
            /** @default null */
            step?: string | null;
        };
        /**
         * Declare
         * @description Orders by unit, all taken or none. `null` takes a declaration back.
         */
        Declare: {
            /** @enum {unknown} */
            type: "declare";
            orders: {
                [key: string]: components["schemas"]["Action"][] | null;
            };
        };
        /**
         * Action
         * @description One thing that a unit does. Its verb says which of the other fields it needs.
         */
        Action: {
            verb: string;
            /** @default null */
            target?: string | null;
            /** @default null */
            weapon?: number | null;
            /** @default null */
            to?: [
                number,
                number
            ] | null;
            /** @default null */
            facing?: number | null;
            /** @default null */
            amount?: number | null;
            /** @default null */
            text?: string | null;
            /** @default null */
            keep_clear?: number | null;
            /** @default null */
            door?: string | null;
            /** @default false */
            on_sight?: boolean;
        };
        /**
         * LeaveOrders
         * @description Standing orders by unit; `null` withdraws them. No round waits for a player who is `away`.
         */
        LeaveOrders: {
            /** @enum {unknown} */
            type: "leave_orders";
            /** @default {} */
            orders?: {
                [key: string]: components["schemas"]["StandingOrders"] | null;
            };
            /** @default null */
            away?: boolean | null;
        };
        /**
         * StandingOrders
         * @description What a player's unit does when the round goes on without that player.
         *
         *     To `fight`, or when it cannot `repeat` its last orders, the computer plays it in this stance.
         */
        StandingOrders: {
            /**
             * @default fight
             * @enum {unknown}
             */
            does?: "fight" | "nothing" | "repeat";
            /** @default null */
            stance?: ("advance" | "flee" | "guard" | "hold" | "hunt") | null;
            /** @default null */
            unit?: string | null;
        };
        /**
         * TypeRoll
         * @description Answers a request for real dice. With no faces, the server rolls.
         */
        TypeRoll: {
            /** @enum {unknown} */
            type: "type_roll";
            /** @default [] */
            faces?: number[];
        };
        /** UseRealDice */
        UseRealDice: {
            /** @enum {unknown} */
            type: "use_real_dice";
            on: boolean;
        };
        /**
         * RollDice
         * @description The free roller.
         */
        RollDice: {
            /** @enum {unknown} */
            type: "roll_dice";
            dice: string;
            /** @default false */
            secret?: boolean;
            /** @default [] */
            faces?: number[];
        };
        /**
         * RollCheck
         * @description Rolls one of a unit's checks, for the log. A `modifier` above 0 makes it easier.
         */
        RollCheck: {
            /** @enum {unknown} */
            type: "roll_check";
            unit: string;
            skill: string;
            /** @default 0 */
            modifier?: number;
            /** @default [] */
            faces?: number[];
        };
        /**
         * SpendCounter
         * @description Takes from a counter of the sheet's own, by its name. A negative amount gives back.
         */
        SpendCounter: {
            /** @enum {unknown} */
            type: "spend_counter";
            unit: string;
            counter: string;
            /** @default 1 */
            amount?: number;
        };
        /**
         * Begin
         * @description Rolls initiative and opens round 1.
         */
        Begin: {
            /** @enum {unknown} */
            type: "begin";
        };
        /**
         * Resolve
         * @description Stops waiting. The computer declares for the GM's units.
         *
         *     Absent players' units follow their standing orders, and `absent` is for those that have none.
         */
        Resolve: {
            /** @enum {unknown} */
            type: "resolve";
            /**
             * @default hold
             * @enum {unknown}
             */
            absent?: "computer" | "hold";
        };
        /**
         * DeclareByComputer
         * @description Accepts the computer's proposals: for these units, or all of the GM's that lack orders.
         */
        DeclareByComputer: {
            /** @enum {unknown} */
            type: "declare_by_computer";
            /** @default null */
            units?: string[] | null;
        };
        /** EndBattle */
        EndBattle: {
            /** @enum {unknown} */
            type: "end_battle";
        };
        /** Configure */
        Configure: {
            /** @enum {unknown} */
            type: "configure";
            /** @default null */
            name?: string | null;
            /** @default null */
            options?: components["schemas"]["Options"] | null;
            /** @default null */
            house?: {
                [key: string]: number;
            } | null;
        };
        /**
         * Options
         * @description The GM's choices for the whole battle.
         */
        Options: {
            /** @default false */
            autopilot?: boolean;
            /** @default false */
            allow_real_dice?: boolean;
            /** @default false */
            gm_real_dice?: boolean;
            /** @default false */
            secret_rolls?: boolean;
            /** @default null */
            timer?: number | null;
        };
        /** SetSide */
        SetSide: {
            /** @enum {unknown} */
            type: "set_side";
            side: components["schemas"]["Side"];
        };
        /** Side */
        Side: {
            id: string;
            name: string;
            /**
             * @default exact
             * @enum {unknown}
             */
            shown?: "exact" | "none" | "rough";
            /** @default null */
            conduct?: components["schemas"]["Conduct"] | null;
        };
        /**
         * Conduct
         * @description How the computer plays a side or a unit. What a unit leaves out, it takes from its side.
         */
        Conduct: {
            /** @default null */
            skill?: ("ace" | "green" | "regular") | null;
            /** @default null */
            stance?: ("advance" | "flee" | "guard" | "hold" | "hunt") | null;
            /** @default null */
            unit?: string | null;
        };
        /** SetPlayer */
        SetPlayer: {
            /** @enum {unknown} */
            type: "set_player";
            player: components["schemas"]["Part"];
        };
        /**
         * Part
         * @description A part that someone at the table can take. Who has taken it is kept outside the stream.
         */
        Part: {
            id: string;
            name: string;
            side: string;
            /** @default false */
            stand_in?: boolean;
            /** @default false */
            real_dice?: boolean;
        };
        /**
         * SetFight
         * @description Opens a fight, or changes the set-up of one that exists.
         */
        SetFight: {
            /** @enum {unknown} */
            type: "set_fight";
            fight: components["schemas"]["FightSpec"];
        };
        /** FightSpec */
        FightSpec: {
            id: string;
            setup: components["schemas"]["FightSetup"];
            /** @default null */
            aboard?: string | null;
            /** @default null */
            plan?: string | null;
        };
        /**
         * FightSetup
         * @description The GM's choices for a fight.
         */
        FightSetup: {
            name: string;
            /** @default 0 */
            criticality?: number;
            /** @default auto */
            method?: ("computer" | "live" | "simple") | "auto";
            /** @default false */
            turn_by_turn?: boolean;
            /** @default false */
            hidden?: boolean;
            /** @default false */
            auto_accept?: boolean;
            /** @default false */
            close_quarters?: boolean;
            /** @default {} */
            goals?: {
                [key: string]: components["schemas"]["Goal"];
            };
            /** @default [] */
            terrain?: components["schemas"]["Terrain"][];
            /** @default null */
            sight?: boolean | null;
            /** @default null */
            surprised?: string | null;
        };
        /** Goal */
        Goal: {
            /**
             * @default drive_off
             * @enum {unknown}
             */
            kind?: "capture" | "destroy" | "disable" | "drive_off" | "eliminate" | "escape" | "hold" | "protect";
            /** @default null */
            rounds?: number | null;
            /** @default null */
            unit?: string | null;
            /** @default null */
            system?: string | null;
        };
        /**
         * Terrain
         * @description A rectangle between two corners. Cover hinders shots across it; a wall stops all.
         */
        Terrain: {
            /** @enum {unknown} */
            kind: "cover" | "wall";
            start: [
                number,
                number
            ];
            end: [
                number,
                number
            ];
        };
        /**
         * Amend
         * @description Changes only the named `fields` of the options, or of a side, a player or a fight's set-up.
         *
         *     A mapping among them is amended likewise, and `null` puts a field back to its default.
         */
        Amend: {
            /** @enum {unknown} */
            type: "amend";
            /** @enum {unknown} */
            part: "fight" | "options" | "player" | "side";
            fields: Record<string, unknown>;
            /** @default null */
            id?: string | null;
        };
        /**
         * ChangeTerrain
         * @description Draws and erases pieces, and leaves the rest as they are.
         */
        ChangeTerrain: {
            /** @enum {unknown} */
            type: "change_terrain";
            fight: string;
            /** @default [] */
            add?: components["schemas"]["Terrain"][];
            /** @default [] */
            remove?: components["schemas"]["Terrain"][];
        };
        /**
         * LayPlan
         * @description Gives a `fight` or a `craft` a `plan`, or the `stock` plan of that name. With neither, none.
         *
         *     A craft and the unfinished fight aboard it always have the same plan.
         */
        LayPlan: {
            /** @enum {unknown} */
            type: "lay_plan";
            /** @default null */
            fight?: string | null;
            /** @default null */
            craft?: string | null;
            /** @default null */
            plan?: components["schemas"]["DeckPlan"] | null;
            /** @default null */
            stock?: string | null;
        };
        /**
         * DeckPlan
         * @description Walls, doors and rooms, in metres.
         */
        DeckPlan: {
            /** @default [] */
            walls?: components["schemas"]["Wall"][];
            /** @default [] */
            doors?: components["schemas"]["Door"][];
            /** @default [] */
            rooms?: components["schemas"]["NamedRoom"][];
            /** @default null */
            square?: number | null;
            /** @default null */
            picture?: components["schemas"]["PlanPicture"] | null;
            /** @default null */
            name?: string | null;
        };
        /**
         * Wall
         * @description A thin line. A window stops moves and hinders shots; cover only hinders shots.
         */
        Wall: [
            [
                number,
                number
            ],
            [
                number,
                number
            ],
            "cover" | "wall" | "window"
        ];
        /**
         * Door
         * @description A secret door is a wall to every side, until the GM gives it another state.
         */
        Door: {
            start: [
                number,
                number
            ];
            end: [
                number,
                number
            ];
            /**
             * @default shut
             * @enum {unknown}
             */
            state?: "broken" | "locked" | "open" | "secret" | "shut";
        };
        /**
         * NamedRoom
         * @description The room that walls and doors make around a point.
         */
        NamedRoom: {
            at: [
                number,
                number
            ];
            /**
             * @default other
             * @enum {unknown}
             */
            kind?: "airlock" | "bridge" | "engineering" | "gun_deck" | "hangar" | "other";
            /** @default null */
            name?: string | null;
        };
        /**
         * PlanPicture
         * @description It is stored outside the stream, under the SHA-256 of its bytes.
         */
        PlanPicture: {
            id: string;
            top_left: [
                number,
                number
            ];
            bottom_right: [
                number,
                number
            ];
        };
        /**
         * ChangePlan
         * @description Erases and draws parts of a plan, and starts one if there is none.
         */
        ChangePlan: {
            /** @enum {unknown} */
            type: "change_plan";
            /** @default null */
            fight?: string | null;
            /** @default null */
            craft?: string | null;
            /** @default {} */
            add?: components["schemas"]["PlanParts"];
            /** @default {} */
            remove?: components["schemas"]["PlanParts"];
            picture?: components["schemas"]["PlanPicture"] | null;
            square?: number | null;
        };
        /** PlanParts */
        PlanParts: {
            /** @default [] */
            walls?: components["schemas"]["Wall"][];
            /** @default [] */
            doors?: components["schemas"]["Door"][];
            /** @default [] */
            rooms?: components["schemas"]["NamedRoom"][];
        };
        /** SetDoor */
        SetDoor: {
            /** @enum {unknown} */
            type: "set_door";
            fight: string;
            door: string;
            /** @enum {unknown} */
            state: "broken" | "locked" | "open" | "secret" | "shut";
        };
        /** EndFight */
        EndFight: {
            /** @enum {unknown} */
            type: "end_fight";
            fight: string;
            /** @default null */
            winner?: string | null;
        };
        /** Surrender */
        Surrender: {
            /** @enum {unknown} */
            type: "surrender";
            fight: string;
            side: string;
        };
        /** AddUnits */
        AddUnits: {
            /** @enum {unknown} */
            type: "add_units";
            units: components["schemas"]["UnitSpec"][];
            /** @default {} */
            plans?: {
                [key: string]: components["schemas"]["DeckPlan"];
            };
        };
        /**
         * UnitSpec
         * @description A unit to bring in: to a `fight`, or riding `aboard` a craft.
         */
        UnitSpec: {
            id: string;
            name: string;
            side: string;
            sheet: Record<string, unknown>;
            /** @default null */
            fight?: string | null;
            /** @default null */
            aboard?: string | null;
            /** @default null */
            post?: string | null;
            /** @default 0 */
            x?: number;
            /** @default 0 */
            y?: number;
            /** @default 0 */
            facing?: number;
            /** @default null */
            player?: string | null;
            /** @default null */
            group?: string | null;
            /** @default false */
            hidden?: boolean;
            /** @default null */
            target?: string | null;
            /** @default {} */
            tracks?: {
                [key: string]: number;
            };
            /** @default [] */
            conditions?: components["schemas"]["Condition"][];
            /** @default null */
            origin?: string | null;
            /** @default null */
            conduct?: components["schemas"]["Conduct"] | null;
            /** @default null */
            plan?: string | null;
            /** @default [] */
            abilities?: components["schemas"]["Ability"][];
            /** @default null */
            arrives?: number | null;
            /** @default false */
            forms_up?: boolean;
        };
        /**
         * Condition
         * @description Lasts until the moment `ends` has come `rounds` times; with no `rounds`, until lifted.
         */
        Condition: {
            name: string;
            /** @default null */
            rounds?: number | null;
            /**
             * @default round_end
             * @enum {unknown}
             */
            ends?: "round_end" | "turn_end" | "turn_start";
            /** @default 0 */
            attack?: number;
            /** @default 0 */
            defence?: number;
            /** @default false */
            helpless?: boolean;
            /** @default false */
            waits?: boolean;
            /** @default null */
            stops?: ("attacks" | "docking" | "launches" | "moves") | null;
            /** @default false */
            routine?: boolean;
        };
        /**
         * Ability
         * @description A ruling saved on a unit. It takes an action, and with no `skill` or `dice` it succeeds.
         */
        Ability: {
            name: string;
            /**
             * @default enemy
             * @enum {unknown}
             */
            target?: "area" | "craft" | "enemy" | "friend" | "self";
            /** @default 0 */
            range?: number;
            /** @default 0 */
            area?: number;
            /** @default null */
            skill?: string | null;
            /** @default 0 */
            modifier?: number;
            /** @default null */
            dice?: string | null;
            /** @default 0 */
            needs?: number;
            /**
             * @default at_or_above
             * @enum {unknown}
             */
            passes?: "at_or_above" | "at_or_below";
            /** @default null */
            uses?: number | null;
            /** @default null */
            counter?: string | null;
            /** @default 1 */
            cost?: number;
            /** @default [] */
            success?: components["schemas"]["Effect"][];
            /** @default [] */
            failure?: components["schemas"]["Effect"][];
        };
        /**
         * Effect
         * @description One of `damage`, `heal`, a `condition`, and a `change` to a `counter`.
         */
        Effect: {
            /** @default null */
            damage?: string | null;
            /** @default null */
            heal?: string | null;
            /** @default null */
            scale?: string | null;
            /** @default null */
            condition?: components["schemas"]["Condition"] | null;
            /** @default null */
            counter?: string | null;
            /** @default 0 */
            change?: number;
            /**
             * @default target
             * @enum {unknown}
             */
            on?: "target" | "user";
        };
        /**
         * SetArrival
         * @description For units on their way. With a round that has begun, they come as soon as they can.
         */
        SetArrival: {
            /** @enum {unknown} */
            type: "set_arrival";
            units: string[];
            round: number;
        };
        /**
         * EditUnits
         * @description Changes the fields that are given.
         */
        EditUnits: {
            /** @enum {unknown} */
            type: "edit_units";
            units: string[];
            name?: string;
            side?: string;
            player?: string | null;
            group?: string | null;
            post?: string | null;
            hidden?: boolean;
            initiative?: number;
            sheet?: Record<string, unknown>;
            stats?: Record<string, unknown>;
            tracks?: {
                [key: string]: number;
            };
            conduct?: Record<string, unknown>;
            abilities?: components["schemas"]["Ability"][];
        };
        /**
         * PlaceUnit
         * @description Moves a unit on its map, into another `fight`, or `aboard` a craft as a rider.
         */
        PlaceUnit: {
            /** @enum {unknown} */
            type: "place_unit";
            unit: string;
            /** @default null */
            to?: [
                number,
                number
            ] | null;
            /** @default null */
            facing?: number | null;
            /** @default null */
            fight?: string | null;
            /** @default null */
            aboard?: string | null;
        };
        /**
         * SetStatus
         * @description Removes, kills, withdraws or (with "active") revives.
         */
        SetStatus: {
            /** @enum {unknown} */
            type: "set_status";
            units: string[];
            /** @enum {unknown} */
            status: "active" | "away" | "coming" | "dead" | "destroyed" | "down" | "removed" | "spent" | "surrendered" | "withdrawn";
        };
        /**
         * Harm
         * @description Damage at one of the ruleset's damage scales. A negative amount heals.
         */
        Harm: {
            /** @enum {unknown} */
            type: "harm";
            units: string[];
            amount: number;
            scale: string;
        };
        /** SetCondition */
        SetCondition: {
            /** @enum {unknown} */
            type: "set_condition";
            units: string[];
            condition: components["schemas"]["Condition"];
        };
        /** LiftCondition */
        LiftCondition: {
            /** @enum {unknown} */
            type: "lift_condition";
            units: string[];
            name: string;
        };
        /**
         * ForceRoll
         * @description Sets the faces of the next roll of this unit that they fit. With none, clears them.
         */
        ForceRoll: {
            /** @enum {unknown} */
            type: "force_roll";
            unit: string;
            faces: number[];
        };
        /** Note */
        Note: {
            /** @enum {unknown} */
            type: "note";
            text: string;
            /** @default false */
            secret?: boolean;
        };
        /**
         * RuleOn
         * @description The GM's check for something that no rule covers. With no skill or dice, `fails` decides.
         */
        RuleOn: {
            /** @enum {unknown} */
            type: "rule_on";
            unit: string;
            /** @default null */
            dice?: string | null;
            /** @default 0 */
            needs?: number;
            /**
             * @default at_or_above
             * @enum {unknown}
             */
            passes?: "at_or_above" | "at_or_below";
            /** @default [] */
            faces?: number[];
            /** @default [] */
            success?: (components["schemas"]["Harm"] | components["schemas"]["SetCondition"] | components["schemas"]["SetStatus"] | components["schemas"]["Note"])[];
            /** @default [] */
            failure?: (components["schemas"]["Harm"] | components["schemas"]["SetCondition"] | components["schemas"]["SetStatus"] | components["schemas"]["Note"])[];
            /** @default false */
            fails?: boolean;
            /** @default null */
            attempt?: string | null;
            /** @default null */
            skill?: string | null;
            /** @default 0 */
            modifier?: number;
        };
        /**
         * Together
         * @description Makes all the changes in order, as one step to undo, or none of them.
         */
        Together: {
            /** @enum {unknown} */
            type: "together";
            changes: (components["schemas"]["Configure"] | components["schemas"]["SetSide"] | components["schemas"]["SetPlayer"] | components["schemas"]["SetFight"] | components["schemas"]["Amend"] | components["schemas"]["ChangeTerrain"] | components["schemas"]["LayPlan"] | components["schemas"]["ChangePlan"] | components["schemas"]["SetDoor"] | components["schemas"]["EndFight"] | components["schemas"]["Surrender"] | components["schemas"]["AddUnits"] | components["schemas"]["SetArrival"] | components["schemas"]["EditUnits"] | components["schemas"]["PlaceUnit"] | components["schemas"]["SetStatus"] | components["schemas"]["Harm"] | components["schemas"]["SetCondition"] | components["schemas"]["LiftCondition"] | components["schemas"]["ForceRoll"] | components["schemas"]["Note"] | components["schemas"]["RuleOn"])[];
        };
        /**
         * Undo
         * @description Takes back the last command, and all that followed from it.
         */
        Undo: {
            /** @enum {unknown} */
            type: "undo";
        };
        /**
         * UndoLine
         * @description Goes back to before a line of the GM's log: the `line`th, from 0, of a passage or patch.
         */
        UndoLine: {
            /** @enum {unknown} */
            type: "undo_line";
            at: string;
            /** @default 0 */
            line?: number;
        };
        /**
         * ChangeRoll
         * @description Goes back to a line's turn, and plays on with other faces for the `roll`th of its rolls.
         */
        ChangeRoll: {
            /** @enum {unknown} */
            type: "change_roll";
            at: string;
            roll: number;
            faces: number[];
            /** @default 0 */
            line?: number;
        };
        /**
         * UndoToRound
         * @description Goes back to the start of a round, before anyone had declared.
         */
        UndoToRound: {
            /** @enum {unknown} */
            type: "undo_to_round";
            round: number;
        };
        /**
         * Redo
         * @description Takes back the last undo.
         */
        Redo: {
            /** @enum {unknown} */
            type: "redo";
        };
        /**
         * Pause
         * @description Stops or resumes automatic resolution.
         */
        Pause: {
            /** @enum {unknown} */
            type: "pause";
            paused: boolean;
        };
        /**
         * SendAway
         * @description Makes a fight a side adventure: a battle of its own, which the answer names.
         */
        SendAway: {
            /** @enum {unknown} */
            type: "send_away";
            fight: string;
        };
        /**
         * BringBack
         * @description Merges a side adventure into the battle that it left, to which this is sent.
         */
        BringBack: {
            /** @enum {unknown} */
            type: "bring_back";
            fight: string;
        };
        /**
         * RunFight
         * @description Has a worker play a fight and those in it, afresh. A `method` switches them to it first.
         */
        RunFight: {
            /** @enum {unknown} */
            type: "run_fight";
            fight: string;
            /**
             * @default end
             * @enum {unknown}
             */
            span?: "end" | "round";
            /** @default null */
            method?: ("full" | "simple") | null;
        };
        /**
         * StopFight
         * @description Cancels a fight's job or discards its result. It gets no other until it is run again.
         */
        StopFight: {
            /** @enum {unknown} */
            type: "stop_fight";
            fight: string;
        };
        /**
         * AcceptResult
         * @description Lands a worker's result as one step to undo. What its edits take back never lands.
         */
        AcceptResult: {
            /** @enum {unknown} */
            type: "accept_result";
            job: string;
            /** @default [] */
            edits?: (components["schemas"]["EditUnits"] | components["schemas"]["SetStatus"] | components["schemas"]["Harm"] | components["schemas"]["EndFight"])[];
        };
        /**
         * AskMenu
         * @description Asks for a `MenuGiven`. It changes nothing.
         */
        AskMenu: {
            /** @enum {unknown} */
            type: "ask_menu";
            unit: string;
            /** @default [] */
            picked?: components["schemas"]["Action"][];
            id: string;
        };
        /** Ping */
        Ping: {
            /** @enum {unknown} */
            type: "ping";
            fight: string;
            at: [
                number,
                number
            ];
        };
        /**
         * Heartbeat
         * @description Asks for an `Alive`, since a browser cannot see the websocket's own pings.
         */
        Heartbeat: {
            /** @enum {unknown} */
            type: "heartbeat";
        };
        /**
         * Screen
         * @description Replaces all that the client holds, its log too: on connecting, and after an undo.
         */
        Screen: {
            /** @enum {unknown} */
            type: "view";
            battle: string;
            campaign: string;
            you: components["schemas"]["You"];
            history: components["schemas"]["History"];
            view: components["schemas"]["View"];
            at: string;
            /** @default null */
            parent?: string | null;
            /** @default {} */
            side_adventures?: {
                [key: string]: string;
            };
        };
        /**
         * You
         * @description The role that the view is for, and in which commands are taken.
         */
        You: {
            /** @enum {unknown} */
            role: "gm" | "player" | "spectator";
            name: string;
            /** @default null */
            player?: string | null;
            /** @default false */
            is_gm?: boolean;
            /** @default  */
            notice?: string;
        };
        /**
         * History
         * @description Where the battle's history stands. Only the GM is told what can be undone.
         */
        History: {
            epoch: number;
            /**
             * @default
             * @enum {unknown}
             */
            hold?: "" | "merged" | "paused" | "undone";
            /** @default false */
            can_undo?: boolean;
            /** @default false */
            can_redo?: boolean;
        };
        /**
         * View
         * @description All that one audience may know of a battle.
         */
        View: {
            head: components["schemas"]["Overview"];
            clock: components["schemas"]["Clock"];
            fights: {
                [key: string]: components["schemas"]["FightView"];
            };
            units: {
                [key: string]: components["schemas"]["UnitView"];
            };
            cards: {
                [key: string]: components["schemas"]["Card"];
            };
            orders: {
                [key: string]: components["schemas"]["OrdersView"];
            };
            courses: {
                [key: string]: components["schemas"]["Course"];
            };
            /** @default {} */
            plans?: {
                [key: string]: components["schemas"]["PlanView"];
            };
            /** @default {} */
            decks?: {
                [key: string]: components["schemas"]["DeckView"];
            };
            /** @default {} */
            fields?: {
                [key: string]: components["schemas"]["FieldOfView"];
            };
        };
        /** Overview */
        Overview: {
            name: string;
            ruleset: string;
            sides: components["schemas"]["Side"][];
            players: components["schemas"]["Part"][];
            options: components["schemas"]["Options"];
            house: {
                [key: string]: number;
            };
            order: string[];
            /** @default false */
            manual?: boolean;
            /** @default {} */
            damage_scales?: {
                [key: string]: number;
            };
        };
        /** Clock */
        Clock: {
            round: number;
            /** @enum {unknown} */
            phase: "declaring" | "ended" | "resolving" | "setup";
            /** @default [] */
            waiting_for?: string[];
            /** @default false */
            waiting_for_gm?: boolean;
            /** @default [] */
            turn?: string[];
            /** @default null */
            roll?: components["schemas"]["RollPrompt"] | null;
            /** @default  */
            step?: string;
        };
        /** RollPrompt */
        RollPrompt: {
            unit: string;
            dice: string;
            purpose: string;
            each: [
                number,
                number
            ][];
        };
        /** FightView */
        FightView: {
            name: string;
            /** @enum {unknown} */
            status: "away" | "ended" | "open";
            /** @enum {unknown} */
            method: "computer" | "live" | "simple";
            grid: components["schemas"]["Grid"];
            scale: string;
            initiative: [
                string,
                number
            ][];
            /** @default null */
            aboard?: string | null;
            /** @default 0 */
            criticality?: number;
            /** @default false */
            turn_by_turn?: boolean;
            /** @default false */
            background?: boolean;
            /** @default [] */
            goals?: components["schemas"]["GoalView"][];
            /** @default [] */
            terrain?: components["schemas"]["Terrain"][];
            /** @default null */
            winner?: string | null;
            /** @default  */
            result?: string;
            /** @default null */
            setup?: components["schemas"]["FightSetup"] | null;
            /** @default false */
            surprise?: boolean;
            /** @default [] */
            coming?: components["schemas"]["ComingView"][];
        };
        /**
         * Grid
         * @description A fight's map, in metres. Zones lie along the x axis, one increment apart.
         *
         *     On a deck plan, a game of zones counts rooms instead.
         */
        Grid: {
            /** @default 1 */
            increment?: number;
            /** @default  */
            label?: string;
            /**
             * @default squares
             * @enum {unknown}
             */
            layout?: "rooms" | "squares" | "zones";
            /** @default null */
            fine?: number | null;
            /** @default null */
            longest_move?: number | null;
        };
        /** GoalView */
        GoalView: {
            side: string;
            text: string;
            /** @default null */
            met?: boolean | null;
        };
        /**
         * ComingView
         * @description A unit on its way to a fight.
         */
        ComingView: {
            id: string;
            name: string;
            side: string;
            symbol: string;
            round: number;
        };
        /** UnitView */
        UnitView: {
            name: string;
            side: string;
            /** @enum {unknown} */
            form: "craft" | "ordnance" | "person";
            symbol: string;
            x: number;
            y: number;
            facing: number;
            /**
             * @default active
             * @enum {unknown}
             */
            status?: "active" | "away" | "coming" | "dead" | "destroyed" | "down" | "removed" | "spent" | "surrendered" | "withdrawn";
            /**
             * @default exact
             * @enum {unknown}
             */
            detail?: "exact" | "none" | "rough";
            /** @default [] */
            gauges?: components["schemas"]["Gauge"][];
            /** @default [] */
            flags?: string[];
            /** @default [] */
            conditions?: components["schemas"]["Condition"][];
            /** @default null */
            fight?: string | null;
            /** @default null */
            aboard?: string | null;
            /** @default null */
            post?: string | null;
            /** @default null */
            player?: string | null;
            /** @default null */
            group?: string | null;
            /** @default false */
            hidden?: boolean;
            /** @default false */
            escapee?: boolean;
            /** @default null */
            target?: string | null;
            /** @default null */
            body?: string | null;
            /** @default null */
            tailing?: string | null;
        };
        /**
         * Gauge
         * @description A bar on a unit's card. The first `vital` one is also drawn on the map.
         */
        Gauge: {
            label: string;
            value: number;
            maximum: number;
            /**
             * @default other
             * @enum {unknown}
             */
            kind?: "ammo" | "armour" | "other" | "shield" | "vital";
            /** @default  */
            text?: string;
            /** @default false */
            spendable?: boolean;
        };
        /**
         * Card
         * @description What a unit's sheet says, which seldom changes.
         */
        Card: {
            kind: string;
            /** @default [] */
            stats?: [
                string,
                string
            ][];
            /** @default [] */
            weapons?: components["schemas"]["WeaponCard"][];
            /** @default [] */
            notes?: [
                string,
                string
            ][];
        };
        /** WeaponCard */
        WeaponCard: {
            name: string;
            text: string;
        };
        /**
         * OrdersView
         * @description Sent only to those who command the unit.
         */
        OrdersView: {
            /** @default false */
            awaited?: boolean;
            /** @default false */
            open?: boolean;
            /** @default null */
            actions?: components["schemas"]["Action"][] | null;
            /** @default  */
            summary?: string;
            /** @default [] */
            previous?: components["schemas"]["Action"][];
            /** @default null */
            attempt?: string | null;
            /** @default [] */
            forced?: number[];
            /** @default [] */
            later_attempts?: string[];
            /** @default null */
            conduct?: components["schemas"]["Conduct"] | null;
            /** @default [] */
            routes?: (components["schemas"]["Route"] | null)[];
            /** @default null */
            standing?: components["schemas"]["StandingOrders"] | null;
        };
        /**
         * Route
         * @description The way that a move takes among walls, by what its side knows of the doors.
         */
        Route: {
            path: [
                number,
                number
            ][];
            stops: [
                number,
                number
            ][];
            metres: number;
        };
        /**
         * Course
         * @description Where ordnance will fly if its target stays put.
         */
        Course: {
            path: [
                number,
                number
            ][];
            rounds_left: number;
            /** @default null */
            rounds_to_impact?: number | null;
        };
        /**
         * PlanView
         * @description The plan is known to all. To all but the GM, a secret door is wall and the rest are shut.
         */
        PlanView: {
            plan: components["schemas"]["DeckPlan"];
            /** @default [] */
            rooms?: components["schemas"]["RoomView"][];
        };
        /**
         * RoomView
         * @description A room that walls and doors enclose.
         */
        RoomView: {
            rings: [
                number,
                number
            ][][];
            at: [
                number,
                number
            ];
            /** @default  */
            label?: string;
            /** @default null */
            kind?: ("airlock" | "bridge" | "engineering" | "gun_deck" | "hangar" | "other") | null;
        };
        /**
         * DeckView
         * @description What one side knows of a fight that has a plan or sight.
         */
        DeckView: {
            /** @default {} */
            doors?: {
                [key: string]: components["schemas"]["DoorView"];
            };
            /** @default {} */
            last_seen?: {
                [key: string]: components["schemas"]["LastSeenView"];
            };
            /** @default {} */
            held?: {
                [key: string]: string;
            };
            /** @default false */
            dim?: boolean;
        };
        /** DoorView */
        DoorView: {
            start: [
                number,
                number
            ];
            end: [
                number,
                number
            ];
            /** @default null */
            state?: ("broken" | "locked" | "open" | "secret" | "shut") | null;
        };
        /** LastSeenView */
        LastSeenView: {
            name: string;
            side: string;
            symbol: string;
            x: number;
            y: number;
            /**
             * @default active
             * @enum {unknown}
             */
            status?: "active" | "away" | "coming" | "dead" | "destroyed" | "down" | "removed" | "spent" | "surrendered" | "withdrawn";
        };
        /**
         * FieldOfView
         * @description What one unit sees, to draw.
         */
        FieldOfView: {
            outline: [
                number,
                number
            ][];
        };
        /** Update */
        Update: {
            /** @enum {unknown} */
            type: "patch";
            patch: components["schemas"]["Patch"];
            at: string;
            /** @default null */
            history?: components["schemas"]["History"] | null;
        };
        /**
         * Patch
         * @description Turns one view into the next. Each value replaces the old one whole; `null` deletes it.
         */
        Patch: {
            /** @default null */
            head?: components["schemas"]["Overview"] | null;
            /** @default null */
            clock?: components["schemas"]["Clock"] | null;
            /** @default {} */
            fights?: {
                [key: string]: components["schemas"]["FightView"] | null;
            };
            /** @default {} */
            units?: {
                [key: string]: components["schemas"]["UnitView"] | null;
            };
            /** @default {} */
            cards?: {
                [key: string]: components["schemas"]["Card"] | null;
            };
            /** @default {} */
            orders?: {
                [key: string]: components["schemas"]["OrdersView"] | null;
            };
            /** @default {} */
            courses?: {
                [key: string]: components["schemas"]["Course"] | null;
            };
            /** @default [] */
            log?: components["schemas"]["Entry"][];
            /** @default {} */
            plans?: {
                [key: string]: components["schemas"]["PlanView"] | null;
            };
            /** @default {} */
            decks?: {
                [key: string]: components["schemas"]["DeckView"] | null;
            };
            /** @default {} */
            fields?: {
                [key: string]: components["schemas"]["FieldOfView"] | null;
            };
        };
        /**
         * Entry
         * @description A line of the log.
         */
        Entry: {
            text: string;
            /** @default  */
            kind?: ("" | "boarding" | "crew" | "critical" | "hit" | "impact" | "launch" | "miss" | "retarget" | "system" | "wreck") | ("capture" | "damage" | "fight" | "gm" | "heal" | "initiative" | "loss" | "move" | "note" | "orders" | "round");
            /** @default null */
            fight?: string | null;
            /** @default null */
            actor?: string | null;
            /** @default null */
            target?: string | null;
            /** @default  */
            working?: string;
            /** @default 0 */
            cause?: number;
            /** @default 0 */
            amount?: number;
            /** @default null */
            area?: [
                number,
                number,
                number
            ] | null;
            /** @default false */
            secret?: boolean;
            /** @default [] */
            details?: components["schemas"]["Entry"][];
            /** @default  */
            highlight?: ("" | "boarding" | "crew" | "critical" | "hit" | "impact" | "launch" | "miss" | "retarget" | "system" | "wreck") | ("capture" | "damage" | "fight" | "gm" | "heal" | "initiative" | "loss" | "move" | "note" | "orders" | "round");
            /** @default 1 */
            per_point?: number;
            /** @default false */
            vague?: boolean;
            /** @default null */
            status?: ("active" | "away" | "coming" | "dead" | "destroyed" | "down" | "removed" | "spent" | "surrendered" | "withdrawn") | null;
            /**
             * @default
             * @enum {unknown}
             */
            source?: "" | "adventure" | "gm";
            /** @default [] */
            path?: [
                number,
                number
            ][];
        };
        /**
         * Done
         * @description The command is on disk.
         */
        Done: {
            /** @enum {unknown} */
            type: "done";
            id: string;
            /** @default null */
            battle?: string | null;
        };
        /**
         * Problem
         * @description Why something was not done. After "too_fast" or "unavailable", send it again unchanged.
         */
        Problem: {
            /** @enum {unknown} */
            type: "problem";
            /** @enum {unknown} */
            code: "fault" | "forbidden" | "malformed" | "not_found" | "refused" | "stale" | "too_fast" | "too_large" | "unavailable" | "unknown_caller";
            detail: string;
            /** @default null */
            id?: string | null;
        };
        /** MenuGiven */
        MenuGiven: {
            /** @enum {unknown} */
            type: "menu";
            id: string;
            menu: components["schemas"]["Menu"];
        };
        /**
         * Menu
         * @description What a unit may do next, after the actions that it has picked so far.
         */
        Menu: {
            unit: string;
            at: [
                number,
                number
            ];
            facing: number;
            picked: components["schemas"]["Option"][];
            choices: components["schemas"]["Choice"][];
            /** @default [] */
            reach?: components["schemas"]["Reach"][];
            /** @default  */
            previous?: string;
        };
        /**
         * Option
         * @description An action ready to declare, or with the reason why it cannot be.
         */
        Option: {
            action: components["schemas"]["Action"];
            label: string;
            /** @default null */
            preview?: components["schemas"]["Preview"] | null;
            /** @default  */
            refusal?: string;
        };
        /** Preview */
        Preview: {
            /** @default null */
            chance?: number | null;
            /** @default  */
            working?: string;
            /** @default  */
            effect?: string;
            /** @default null */
            damage?: number | null;
            /** @default null */
            healing?: number | null;
            /** @default 0 */
            area?: number;
            /** @default null */
            route?: components["schemas"]["Route"] | null;
            /** @default  */
            band?: string;
        };
        /**
         * Choice
         * @description A button in the menu. `action` lacks what it `needs`: `to`, `text`, or one of `options`.
         */
        Choice: {
            label: string;
            action: components["schemas"]["Action"];
            /**
             * @default option
             * @enum {unknown}
             */
            needs?: "option" | "point" | "text";
            /** @default  */
            hint?: string;
            /** @default [] */
            options?: components["schemas"]["Option"][];
            /** @default [] */
            reach?: components["schemas"]["Reach"][];
            /** @default [] */
            points?: [
                number,
                number
            ][];
            /** @default null */
            area?: number | null;
            /** @default false */
            routed?: boolean;
            /**
             * @default usual
             * @enum {unknown}
             */
            rank?: "rare" | "station" | "usual";
            /** @default 0 */
            left_out?: number;
        };
        /**
         * Reach
         * @description A range to draw around a unit, in metres: a circle, or an arc centred on a bearing.
         */
        Reach: {
            label: string;
            radius: number;
            /**
             * @default maximum
             * @enum {unknown}
             */
            kind?: "maximum" | "move" | "optimal";
            /** @default 0 */
            bearing?: number;
            /** @default 360 */
            width?: number;
        };
        /** Presence */
        Presence: {
            /** @enum {unknown} */
            type: "presence";
            gm_online: boolean;
            players: {
                [key: string]: components["schemas"]["SeatPresence"];
            };
            spectators: number;
        };
        /** SeatPresence */
        SeatPresence: {
            name: string;
            online: boolean;
        };
        /** Alive */
        Alive: {
            /** @enum {unknown} */
            type: "alive";
        };
        /**
         * Jobs
         * @description The latest job of each background fight. Only the GM is sent it.
         */
        Jobs: {
            /** @enum {unknown} */
            type: "jobs";
            jobs: components["schemas"]["JobView"][];
        };
        /** JobView */
        JobView: {
            id: string;
            fight: string;
            /** @enum {unknown} */
            span: "end" | "round";
            /** @enum {unknown} */
            status: "accepted" | "cancelled" | "failed" | "queued" | "ready" | "running" | "stale";
            rounds: number;
            note: string;
        };
        /**
         * Countdown
         * @description When the round resolves by itself, by the server's clock; `null` once no timer runs.
         */
        Countdown: {
            /** @enum {unknown} */
            type: "countdown";
            due: string | null;
        };
        /** Pinged */
        Pinged: {
            /** @enum {unknown} */
            type: "pinged";
            fight: string;
            at: [
                number,
                number
            ];
            by: string;
        };
        /** Said */
        Said: {
            /** @enum {unknown} */
            type: "said";
            id: string;
            name: string;
            text: string;
            time: string;
            /** @default false */
            gm?: boolean;
            /** @default null */
            player?: string | null;
            /** @default null */
            whispered_to?: string | null;
            /** @default null */
            sent_as?: string | null;
        };
        /**
         * JoinCode
         * @description An invitation, for screens that onlookers watch. With no `url`, it is taken down.
         */
        JoinCode: {
            /** @enum {unknown} */
            type: "join_code";
            /** @default  */
            url?: string;
            /** @default  */
            qr?: string;
        };
        /**
         * PicturesChanged
         * @description Ask for the list again. Do so too when a unit or a fight comes into sight.
         */
        PicturesChanged: {
            /** @enum {unknown} */
            type: "pictures";
        };
        /**
         * Viewpoint
         * @description Whose eyes to use. The GM may take any `player`'s, and anyone a `spectator`'s.
         */
        Viewpoint: {
            /** @default null */
            player?: string | null;
            /** @default false */
            spectator?: boolean;
        };
        /** ExportQuery */
        ExportQuery: {
            /** @default null */
            player?: string | null;
            /** @default false */
            spectator?: boolean;
            /**
             * @default echelon
             * @enum {unknown}
             */
            format?: "echelon" | "html";
        };
        /** BattleFilter */
        BattleFilter: {
            /** @default null */
            campaign?: string | null;
        };
        /** Imported */
        Imported: {
            /** @enum {unknown} */
            holds: "battle" | "campaign" | "views";
            campaign: string;
            battles: components["schemas"]["BattleInfo"][];
            /** @default [] */
            left_out?: string[];
        };
        /** BattleInfo */
        BattleInfo: {
            id: string;
            campaign: string;
            name: string;
            ruleset: string;
            round: number;
            phase: string;
            /** @enum {unknown} */
            hold: "" | "merged" | "paused" | "undone";
            /** @enum {unknown} */
            role: "gm" | "player" | "spectator";
            created: string;
            /** @default null */
            parent?: string | null;
            /** @default null */
            summary?: components["schemas"]["Summary"] | null;
            /** @default false */
            copies?: boolean;
        };
        /** Summary */
        Summary: {
            name: string;
            round: number;
            /** @enum {unknown} */
            phase: "declaring" | "ended" | "resolving" | "setup";
            /**
             * @default
             * @enum {unknown}
             */
            hold?: "" | "merged" | "paused" | "undone";
            /** @default [] */
            waiting_for?: string[];
            /** @default false */
            waiting_for_gm?: boolean;
            /** @default 0 */
            open_fights?: number;
            /** @default {} */
            standing?: {
                [key: string]: number;
            };
            /** @default {} */
            coming?: {
                [key: string]: number;
            };
            /** @default [] */
            forces?: [
                string,
                number
            ][];
            /** @default  */
            scale?: string;
            /** @default 0 */
            players?: number;
            /** @default 0 */
            units?: number;
            /** @default false */
            live?: boolean;
            /** @default {} */
            background?: {
                [key: string]: string;
            };
            /** @default 0 */
            epoch?: number;
            /** @default  */
            step?: string;
            /** @default  */
            roll?: string;
            /** @default [] */
            rulings?: string[];
            /** @default [] */
            fates?: string[];
            /** @default [] */
            fate_records?: (string | null)[];
            /** @default  */
            result?: string;
            /** @default 0 */
            version?: number;
        };
        /**
         * NewBattle
         * @description Give a `setup`, or the text of a `scenario` file.
         */
        NewBattle: {
            /** @default null */
            setup?: components["schemas"]["Setup"] | null;
            /** @default null */
            scenario?: string | null;
            /** @default false */
            begin?: boolean;
            /** @default null */
            id?: string | null;
        };
        /**
         * Setup
         * @description All that a new battle starts from. Fights and units may come in any order.
         */
        Setup: {
            name: string;
            ruleset: string;
            sides: components["schemas"]["Side"][];
            fights: components["schemas"]["FightSpec"][];
            units: components["schemas"]["UnitSpec"][];
            /** @default [] */
            players?: components["schemas"]["Part"][];
            /** @default {} */
            house?: {
                [key: string]: number;
            };
            /** @default {} */
            options?: components["schemas"]["Options"];
            /** @default {} */
            plans?: {
                [key: string]: components["schemas"]["DeckPlan"];
            };
            /** @default  */
            game?: string;
        };
        /** MenuQuestion */
        MenuQuestion: {
            unit: string;
            /** @default [] */
            picked?: components["schemas"]["Action"][];
        };
        /** CheckQuery */
        CheckQuery: {
            unit: string;
            /** @default 0 */
            modifier?: number;
        };
        /**
         * CheckView
         * @description A check that a unit could make.
         */
        CheckView: {
            name: string;
            dice: string;
            working: string;
            /** @default null */
            chance?: number | null;
        };
        /** LogQuery */
        LogQuery: {
            /** @default null */
            player?: string | null;
            /** @default false */
            spectator?: boolean;
            /** @default null */
            round?: number | null;
            /** @default null */
            until?: string | null;
        };
        /**
         * LogPage
         * @description One round, oldest first. Round 0 is the set-up.
         */
        LogPage: {
            round: number;
            passages: components["schemas"]["LoggedAction"][];
            /** @default null */
            earlier?: number | null;
        };
        /**
         * LoggedAction
         * @description The lines that one action wrote.
         */
        LoggedAction: {
            at: string;
            entries: components["schemas"]["Entry"][];
        };
        /**
         * Proposal
         * @description What the computer would declare.
         */
        Proposal: {
            unit: string;
            actions: components["schemas"]["Action"][];
            summary: string;
            /** @default  */
            reason?: string;
        };
        /** UnitQuery */
        UnitQuery: {
            unit: string;
        };
        /**
         * UnitRecord
         * @description A unit's raw numbers, for the GM's editor.
         */
        UnitRecord: {
            sheet: Record<string, unknown>;
            tracks: {
                [key: string]: number;
            };
            initiative: number | null;
            /** @default null */
            plan?: components["schemas"]["PlanView"] | null;
            /** @default [] */
            abilities?: components["schemas"]["Ability"][];
        };
        /** Me */
        Me: {
            server: boolean;
            host: boolean;
            account: string | null;
            campaigns: components["schemas"]["CampaignInfo"][];
        };
        /** CampaignInfo */
        CampaignInfo: {
            id: string;
            name: string;
            gm: boolean;
            /** @default {} */
            house?: {
                [key: string]: {
                    [key: string]: number;
                };
            };
        };
        /** NewCampaign */
        NewCampaign: {
            name: string;
        };
        /** CampaignChange */
        CampaignChange: {
            /** @default null */
            name?: string | null;
            /** @default {} */
            house?: {
                [key: string]: {
                    [key: string]: number;
                };
            };
            /** @default {} */
            house_changes?: {
                [key: string]: {
                    [key: string]: number;
                };
            };
        };
        /** ChatQuery */
        ChatQuery: {
            /** @default null */
            player?: string | null;
            /** @default false */
            spectator?: boolean;
            /** @default null */
            before?: string | null;
        };
        /**
         * ChatPage
         * @description Oldest first.
         */
        ChatPage: {
            said: components["schemas"]["Said"][];
            /** @default false */
            has_earlier?: boolean;
        };
        /**
         * Saying
         * @description For the whole table, unless it is whispered `to_gm`, `to_player` or `to_author_of`.
         */
        Saying: {
            text: string;
            /** @default false */
            to_gm?: boolean;
            /** @default null */
            to_player?: string | null;
            /** @default null */
            to_author_of?: string | null;
            /** @default null */
            id?: string | null;
        };
        /** GameScope */
        GameScope: {
            /** @default null */
            campaign?: string | null;
            /** @default null */
            battle?: string | null;
        };
        /** RulesetInfo */
        RulesetInfo: {
            key: string;
            name: string;
            credit: string;
            stats_schema: Record<string, unknown>;
            scales: string[];
            damage_scales: {
                [key: string]: number;
            };
            posts: string[];
            systems: string[];
            house_rules: components["schemas"]["HouseRule"][];
            templates: components["schemas"]["Template"][];
            /** @default false */
            manual?: boolean;
        };
        /**
         * HouseRule
         * @description A ruling of ours. One with a `default` has a number that a campaign can change.
         */
        HouseRule: {
            key: string;
            title: string;
            ruling: string;
            reason: string;
            /** @default null */
            default?: number | null;
            /** @default 0 */
            minimum?: number;
            /** @default 1000 */
            maximum?: number;
        };
        /**
         * Template
         * @description A ready-made unit. `sheet` fits the ruleset's `stats_type`.
         */
        Template: {
            key: string;
            name: string;
            description: string;
            sheet: Record<string, unknown>;
        };
        /** Sample */
        Sample: {
            key: string;
            name: string;
            ruleset: string;
            description: string;
            fights: number;
            units: number;
            players: number;
        };
        /** StartSample */
        StartSample: {
            /** @default null */
            campaign?: string | null;
            /** @default true */
            begin?: boolean;
        };
        /** GameInfo */
        GameInfo: {
            key: string;
            name: string;
            description: string;
            text: string;
            revision: number;
        };
        /** GameEdit */
        GameEdit: {
            game: string | Record<string, unknown>;
            /** @default [] */
            pair?: string[];
        };
        /** GameDraft */
        GameDraft: {
            text: string;
            /** @default null */
            fields?: Record<string, unknown> | null;
            /** @default null */
            stats_schema?: Record<string, unknown> | null;
            /** @default [] */
            duels?: components["schemas"]["Duel"][];
            /** @default [] */
            findings?: string[];
            /** @default {} */
            words?: {
                [key: string]: string[];
            };
            /** @default  */
            fault?: string;
            /** @default [] */
            at?: (string | number)[];
        };
        /** Duel */
        Duel: {
            attacker: string;
            target: string;
            shots: components["schemas"]["Shot"][];
        };
        /**
         * Shot
         * @description One attack at the far end of one range.
         */
        Shot: {
            label: string;
            metres: number;
            /** @default null */
            preview?: components["schemas"]["Preview"] | null;
            /** @default  */
            refusal?: string;
        };
        /** GameChange */
        GameChange: {
            text: string;
            revision: number;
        };
        /** ReplayQuery */
        ReplayQuery: {
            /** @default null */
            player?: string | null;
            /** @default false */
            spectator?: boolean;
            /** @default null */
            at?: string | null;
            /** @default null */
            until?: string | null;
        };
        /**
         * Replay
         * @description A battle's replay, opened at one moment.
         */
        Replay: {
            you: components["schemas"]["You"];
            until: string;
            rounds: number[];
            starts: string[];
            ended: boolean;
            disclosed: boolean;
            reel: components["schemas"]["Reel"];
            step: number;
        };
        /** Reel */
        Reel: {
            round: number;
            view: components["schemas"]["View"];
            frames: components["schemas"]["Frame"][];
            /** @default {} */
            same_plans?: {
                [key: string]: number;
            };
        };
        /** Frame */
        Frame: {
            at: string;
            patch: components["schemas"]["Patch"];
            /** @default {} */
            why?: {
                [key: string]: components["schemas"]["Cause"][];
            };
        };
        /** Cause */
        Cause: {
            round: number;
            at: string;
            entry: components["schemas"]["Entry"];
        };
        /** RoundQuery */
        RoundQuery: {
            /** @default null */
            player?: string | null;
            /** @default false */
            spectator?: boolean;
            /** @default 0 */
            round?: number;
            /** @default null */
            until?: string | null;
        };
        /** TimelinePage */
        TimelinePage: {
            chapters: components["schemas"]["Chapter"][];
            /** @default null */
            later?: number | null;
        };
        /**
         * Chapter
         * @description A round on the timeline.
         */
        Chapter: {
            round: number;
            steps: number;
            marks: components["schemas"]["TimelineMark"][];
        };
        /** TimelineMark */
        TimelineMark: {
            step: number;
            /** @enum {unknown} */
            kind: "boarding" | "capture" | "critical" | "launch" | "loss";
            text: string;
        };
        /** Openness */
        Openness: {
            disclosed: boolean;
        };
        /** WhyQuery */
        WhyQuery: {
            /** @default null */
            player?: string | null;
            /** @default false */
            spectator?: boolean;
            at: string;
            /** @default 0 */
            line?: number;
            /** @default null */
            detail?: number | null;
        };
        /** LinePlace */
        LinePlace: {
            at: string;
            /** @default 0 */
            line?: number;
        };
        /** PastRoll */
        PastRoll: {
            text: string;
            working: string;
            dice: string;
            faces: number[];
        };
        /** ReportSpan */
        ReportSpan: {
            /** @default null */
            player?: string | null;
            /** @default false */
            spectator?: boolean;
            /** @default null */
            beside?: string | null;
            /** @default null */
            through?: number | null;
        };
        /** Report */
        Report: {
            name: string;
            ruleset: string;
            /** @enum {unknown} */
            phase: "declaring" | "ended" | "resolving" | "setup";
            sides: components["schemas"]["SideReport"][];
            fights: components["schemas"]["FightReport"][];
            units: components["schemas"]["UnitReport"][];
            rounds: components["schemas"]["RoundReport"][];
            unmeasured: number;
            other: components["schemas"]["Tallies"];
            scales: {
                [key: string]: number;
            };
        };
        /** SideReport */
        SideReport: {
            /** @default 0 */
            hits?: number;
            /** @default 0 */
            misses?: number;
            /** @default 0 */
            dealt?: number;
            /** @default 0 */
            taken?: number;
            /** @default 0 */
            kills?: number;
            /** @default {} */
            dealt_by_scale?: {
                [key: string]: number;
            };
            /** @default {} */
            taken_by_scale?: {
                [key: string]: number;
            };
            id: string;
            name: string;
            units: number;
            lost: number;
            unassigned: components["schemas"]["Tallies"];
        };
        /**
         * Tallies
         * @description `dealt` and `taken` are in the game's smallest scale.
         */
        Tallies: {
            /** @default 0 */
            hits?: number;
            /** @default 0 */
            misses?: number;
            /** @default 0 */
            dealt?: number;
            /** @default 0 */
            taken?: number;
            /** @default 0 */
            kills?: number;
            /** @default {} */
            dealt_by_scale?: {
                [key: string]: number;
            };
            /** @default {} */
            taken_by_scale?: {
                [key: string]: number;
            };
        };
        /** FightReport */
        FightReport: {
            name: string;
            aboard: string | null;
            winner: string | null;
            result: string;
            goals: components["schemas"]["GoalView"][];
            strength: {
                [key: string]: number[];
            };
        };
        /**
         * UnitReport
         * @description A unit's time on one side. One that changes sides has a row on each.
         */
        UnitReport: {
            /** @default 0 */
            hits?: number;
            /** @default 0 */
            misses?: number;
            /** @default 0 */
            dealt?: number;
            /** @default 0 */
            taken?: number;
            /** @default 0 */
            kills?: number;
            /** @default {} */
            dealt_by_scale?: {
                [key: string]: number;
            };
            /** @default {} */
            taken_by_scale?: {
                [key: string]: number;
            };
            name: string;
            side: string;
            symbol: string;
            /**
             * @default active
             * @enum {unknown}
             */
            status?: "active" | "away" | "coming" | "dead" | "destroyed" | "down" | "removed" | "spent" | "surrendered" | "withdrawn";
            /** @default false */
            captured?: boolean;
            /** @default false */
            prize?: boolean;
            /** @default false */
            lost_before?: boolean;
            /** @default [] */
            fates?: components["schemas"]["Fate"][];
            /** @default null */
            lost_in?: number | null;
            /** @default null */
            lost_to?: string | null;
        };
        /** Fate */
        Fate: {
            what: string;
            round: number;
            /** @default null */
            by?: string | null;
        };
        /** RoundReport */
        RoundReport: {
            round: number;
            at: string;
            hits: number;
            misses: number;
            lines: components["schemas"]["StoryLine"][];
        };
        /** StoryLine */
        StoryLine: {
            text: string;
            kind: string;
            fight: string;
            /** @default null */
            by?: string | null;
        };
        /** ReportQuery */
        ReportQuery: {
            /** @default null */
            player?: string | null;
            /** @default false */
            spectator?: boolean;
            /** @default null */
            beside?: string | null;
            /** @default null */
            through?: number | null;
            /**
             * @default md
             * @enum {unknown}
             */
            format?: "csv" | "md";
        };
        /** NewFork */
        NewFork: {
            at: string;
            /** @default null */
            name?: string | null;
            /** @default false */
            keep_seats?: boolean;
        };
        /** Branch */
        Branch: {
            battle: components["schemas"]["BattleInfo"];
            parted_in: number;
        };
        /** AddressChoice */
        AddressChoice: {
            /** @default  */
            address?: string;
        };
        /**
         * InviteLinks
         * @description The last link is the one that a whole room may see.
         */
        InviteLinks: {
            battle: string;
            links: components["schemas"]["InviteLink"][];
            addresses: string[];
        };
        /** InviteLink */
        InviteLink: {
            link: components["schemas"]["Link"];
            /** @default null */
            side?: components["schemas"]["Side"] | null;
            /** @default false */
            watch?: boolean;
            /** @default false */
            on_tv?: boolean;
        };
        /** Link */
        Link: {
            url: string;
            qr: string;
        };
        /** InviteChoice */
        InviteChoice: {
            /** @default  */
            address?: string;
            /** @default null */
            side?: string | null;
            /** @default false */
            watch?: boolean;
        };
        /**
         * JoinCodeSwitch
         * @description With no choice: the party's link or, where players are opposed, the one only to watch.
         */
        JoinCodeSwitch: {
            /** @default  */
            address?: string;
            /** @default null */
            side?: string | null;
            /** @default false */
            watch?: boolean;
            shown: boolean;
        };
        /** Invitation */
        Invitation: {
            battle: string;
            name: string;
            campaign: string;
            ruleset: string;
            parts: components["schemas"]["OfferedPart"][];
            /** @default null */
            role?: ("gm" | "player" | "spectator") | null;
            /** @default null */
            your_name?: string | null;
            /** @default null */
            your_part?: string | null;
            /** @default null */
            refusal?: string | null;
        };
        /** OfferedPart */
        OfferedPart: {
            id: string;
            name: string;
            side: string;
            /** @default null */
            taken_by?: string | null;
            /** @default false */
            yours?: boolean;
        };
        /** Claim */
        Claim: {
            /** @default null */
            player?: string | null;
            /** @default null */
            name?: string | null;
            /** @default null */
            id?: string | null;
        };
        /**
         * Joined
         * @description The GM takes no part by joining, and stays "gm".
         */
        Joined: {
            battle: string;
            /** @enum {unknown} */
            role: "gm" | "player" | "spectator";
        };
        /** ResultEdits */
        ResultEdits: {
            /** @default [] */
            edits?: (components["schemas"]["EditUnits"] | components["schemas"]["SetStatus"] | components["schemas"]["Harm"] | components["schemas"]["EndFight"])[];
        };
        /** ResultPreview */
        ResultPreview: {
            rounds: number;
            fights: {
                [key: string]: components["schemas"]["FightView"];
            };
            units: components["schemas"]["UnitResult"][];
            log: components["schemas"]["Entry"][];
        };
        /** UnitResult */
        UnitResult: {
            id: string;
            after: components["schemas"]["UnitView"];
            tracks: {
                [key: string]: number;
            };
            counters: {
                [key: string]: components["schemas"]["Counter"];
            };
        };
        /**
         * Counter
         * @description One of a unit's `tracks`. Its value, and these numbers, are in stored points.
         */
        Counter: {
            label: string;
            fresh: number;
            maximum: number;
            /** @default 0 */
            minimum?: number;
            /** @default 1 */
            per_point?: number;
            /** @default false */
            internal?: boolean;
        };
        /** TimeLeft */
        TimeLeft: {
            seconds: number | null;
        };
        /** LibraryEntry */
        LibraryEntry: {
            id: string;
            unit: components["schemas"]["RosterUnit"];
            likeness: components["schemas"]["UnitPreview"];
            /** @default false */
            veteran?: boolean;
            /** @default false */
            fallen?: boolean;
            /** @default null */
            battle?: string | null;
        };
        /**
         * RosterUnit
         * @description A row of a roster, and an entry of a campaign's library.
         */
        RosterUnit: {
            name: string;
            sheet: Record<string, unknown>;
            /** @default {} */
            tracks?: {
                [key: string]: number;
            };
            /** @default 1 */
            count?: number;
            /** @default null */
            side?: string | null;
            /** @default null */
            player?: string | null;
            /** @default null */
            group?: string | null;
            /** @default null */
            aboard?: string | null;
            /** @default null */
            post?: string | null;
            /** @default  */
            notes?: string;
            /** @default null */
            fight?: string | null;
            /** @default null */
            plan?: string | null;
            /** @default [] */
            abilities?: components["schemas"]["Ability"][];
        };
        /** UnitPreview */
        UnitPreview: {
            symbol: string;
            /** @enum {unknown} */
            form: "craft" | "ordnance" | "person";
            scale: string;
            card: components["schemas"]["Card"];
            gauges: components["schemas"]["Gauge"][];
            flags: string[];
            fresh: {
                [key: string]: number;
            };
            /** @default {} */
            counters?: {
                [key: string]: components["schemas"]["Counter"];
            };
            /** @default [] */
            worn?: string[];
        };
        /** SheetQuestion */
        SheetQuestion: {
            sheet: Record<string, unknown>;
            /** @default {} */
            tracks?: {
                [key: string]: number;
            };
        };
        /** TemplateFormat */
        TemplateFormat: {
            /** @default null */
            campaign?: string | null;
            /** @default null */
            battle?: string | null;
            /**
             * @default xlsx
             * @enum {unknown}
             */
            format?: "csv" | "xlsx";
        };
        /** RosterUpload */
        RosterUpload: {
            file: string;
            /** @default {} */
            meanings?: {
                [key: string]: string;
            };
        };
        /**
         * RosterPreview
         * @description With any faults, it has no entries.
         */
        RosterPreview: {
            entries: components["schemas"]["LibraryEntry"][];
            faults: components["schemas"]["RosterFault"][];
            headings: [
                string,
                string
            ][];
            columns: string[];
            remarks: string[];
            /** @default {} */
            doubts?: {
                [key: string]: string;
            };
        };
        /** RosterFault */
        RosterFault: {
            tab: string;
            row: number;
            column: string;
            cause: string;
            /** @default  */
            likewise?: string;
        };
        /** LibraryQuery */
        LibraryQuery: {
            /** @default true */
            records?: boolean;
            /** @default null */
            battle?: string | null;
        };
        /** NewUnits */
        NewUnits: {
            units: components["schemas"]["RosterUnit"][];
            /** @default false */
            update?: boolean;
        };
        /** Stored */
        Stored: {
            ids: string[];
        };
        /** UnitChanges */
        UnitChanges: {
            changes: Record<string, unknown>;
        };
        /** FileFormat */
        FileFormat: {
            /**
             * @default xlsx
             * @enum {unknown}
             */
            format?: "csv" | "xlsx";
        };
        /** Moment */
        Moment: {
            /** @default null */
            at?: string | null;
        };
        /**
         * RunningQuestion
         * @description A question with nothing left to its defaults.
         */
        RunningQuestion: {
            at: string;
            /** @enum {unknown} */
            method: "full" | "simple";
            runs: number;
            seed: number;
            balance: string | null;
        };
        /** Question */
        Question: {
            /** @default null */
            at?: string | null;
            /**
             * @default simple
             * @enum {unknown}
             */
            method?: "full" | "simple";
            /** @default 1000 */
            runs?: number;
            /** @default 0 */
            seed?: number;
            /** @default null */
            balance?: string | null;
        };
        /** Findings */
        Findings: {
            id: string;
            /** @enum {unknown} */
            status: "done" | "running" | "stopped";
            note: string;
            runs: number;
            /** @default null */
            odds?: components["schemas"]["Odds"] | null;
            /** @default [] */
            trials?: components["schemas"]["Trial"][];
            /** @default null */
            trying?: number | null;
            /** @default null */
            even?: number | null;
        };
        /** Odds */
        Odds: {
            runs: number;
            outcomes: {
                [key: string]: number;
            };
            margins: {
                [key: string]: number;
            };
            rounds: number;
            fights: components["schemas"]["FightOdds"][];
            losses: components["schemas"]["Losses"][];
            survival: components["schemas"]["Survival"][];
        };
        /** FightOdds */
        FightOdds: {
            fight: string;
            name: string;
            shares: components["schemas"]["Share"][];
        };
        /** Share */
        Share: {
            name: string;
            side: string | null;
            share: number;
            margin: number;
        };
        /** Losses */
        Losses: {
            side: string;
            name: string;
            units: number;
            expected: number;
        };
        /** Survival */
        Survival: {
            unit: string;
            name: string;
            side: string;
            chance: number;
        };
        /**
         * Trial
         * @description How the unit's own fight went with this many of it.
         */
        Trial: {
            count: number;
            score: number;
            shares: components["schemas"]["Share"][];
        };
        /** Freshness */
        Freshness: {
            stale: boolean;
        };
        /**
         * Missed
         * @description Empty on a first visit. Each line is as the seat could see it when it was written.
         */
        Missed: {
            /** @default null */
            since?: string | null;
            /** @default [] */
            entries?: components["schemas"]["Entry"][];
            /** @default false */
            rewound?: boolean;
            /** @default false */
            has_earlier?: boolean;
        };
        /**
         * ReminderStatus
         * @description The address itself is never given back.
         */
        ReminderStatus: {
            /** @default  */
            goes_to?: string;
            /** @default false */
            testing?: boolean;
            /** @default null */
            tried?: string | null;
            /** @default  */
            failure?: string;
            /** @default null */
            allowed?: string[] | null;
        };
        /** NewReminderAddress */
        NewReminderAddress: {
            url: string;
        };
        /** PictureInfo */
        PictureInfo: {
            id: string;
            /** @enum {unknown} */
            kind: "backdrop" | "portrait";
            subjects: string[];
            /** @default null */
            width?: number | null;
            /** @default null */
            centre?: [
                number,
                number
            ] | null;
        };
        /** Subject */
        Subject: {
            /** @enum {unknown} */
            kind: "backdrop" | "portrait";
            subject: string;
        };
        /**
         * PicturePlacement
         * @description Whose picture it is and, for a backdrop, where it lies. With no subjects, it is deleted.
         */
        PicturePlacement: {
            subjects: string[];
            /** @default null */
            width?: number | null;
            /** @default null */
            centre?: [
                number,
                number
            ] | null;
        };
        /** SchemaQuery */
        SchemaQuery: {
            /** @default null */
            campaign?: string | null;
            /** @default null */
            battle?: string | null;
            /** @default null */
            ruleset?: string | null;
        };
        /** PictureHome */
        PictureHome: {
            /** @default null */
            campaign?: string | null;
        };
        /**
         * Scenario
         * @description An Echelon scenario: all that a battle starts from.
         */
        Scenario: {
            /** @enum {unknown} */
            version: 1;
            name: string;
            /** @default  */
            description?: string;
            ruleset: string;
            /** @default {} */
            house_rules?: {
                [key: string]: number;
            };
            /** @default {} */
            options?: components["schemas"]["Options"];
            /** @default [] */
            sides?: (string | components["schemas"]["SideEntry"])[];
            fights: components["schemas"]["FightEntry"][];
            /** @default {} */
            plans?: {
                [key: string]: components["schemas"]["PlanEntry"];
            };
            /**
             * @description The plans' pictures, in base64.
             * @default {}
             */
            pictures?: {
                [key: string]: string;
            };
        };
        /** SideEntry */
        SideEntry: {
            name: string;
            /**
             * @default exact
             * @enum {unknown}
             */
            shown?: "exact" | "none" | "rough";
            /** @default null */
            skill?: ("ace" | "green" | "regular") | null;
            /** @default null */
            stance?: ("advance" | "flee" | "guard" | "hold" | "hunt") | components["schemas"]["StanceEntry"] | null;
        };
        /**
         * StanceEntry
         * @description A stance, with the unit to guard or hunt.
         */
        StanceEntry: {
            /** @enum {unknown} */
            kind: "advance" | "flee" | "guard" | "hold" | "hunt";
            /** @default null */
            unit?: string | null;
        };
        /**
         * FightEntry
         * @description A place where units engage. Inside a unit, it is a fight aboard that unit.
         */
        FightEntry: {
            /** @default null */
            name?: string | null;
            /** @default 0 */
            criticality?: number;
            /**
             * @default auto
             * @enum {unknown}
             */
            method?: "auto" | "computer" | "live" | "simple";
            /** @default false */
            turn_by_turn?: boolean;
            /** @default false */
            hidden?: boolean;
            /** @default false */
            auto_accept?: boolean;
            /** @default null */
            close_quarters?: boolean | null;
            /** @default null */
            sight?: boolean | null;
            /** @default null */
            surprised?: string | null;
            /** @default null */
            plan?: string | components["schemas"]["PlanEntry"] | null;
            /** @default {} */
            goals?: {
                [key: string]: ("capture" | "destroy" | "disable" | "drive_off" | "eliminate" | "escape" | "hold" | "protect") | components["schemas"]["Goal"];
            };
            /** @default [] */
            terrain?: components["schemas"]["TerrainEntry"][];
            /** @default [] */
            units?: components["schemas"]["UnitEntry"][];
        };
        /**
         * PlanEntry
         * @description A deck plan: a `stock` one, a map `file`, or neither, with any parts that are listed.
         */
        PlanEntry: {
            /** @default null */
            stock?: string | null;
            /** @default null */
            file?: string | null;
            /** @default null */
            name?: string | null;
            /** @default null */
            square?: number | string | null;
            /** @default null */
            picture?: components["schemas"]["PlanPicture"] | null;
            /** @default [] */
            rooms?: components["schemas"]["NamedRoom"][];
            /** @default [] */
            doors?: components["schemas"]["Door"][];
            /** @default [] */
            walls?: components["schemas"]["Wall"][];
        };
        /** TerrainEntry */
        TerrainEntry: {
            /** @enum {unknown} */
            kind: "cover" | "wall";
            from: [
                number | string,
                number | string
            ];
            to: [
                number | string,
                number | string
            ];
        };
        /**
         * UnitEntry
         * @description A unit, or `count` numbered copies: a `template`, `stats`, or a template changed by stats.
         */
        UnitEntry: {
            /** @default null */
            name?: string | null;
            /** @default null */
            side?: string | null;
            /** @default null */
            template?: string | null;
            /** @default 1 */
            count?: number;
            /** @default null */
            player?: string | null;
            /** @default null */
            group?: string | null;
            /** @default null */
            post?: string | null;
            /** @default null */
            at?: [
                number | string,
                number | string
            ] | null;
            /**
             * @description One for each copy.
             * @default []
             */
            places?: [
                number | string,
                number | string
            ][];
            /** @default null */
            zone?: number | null;
            /** @default null */
            room?: string | null;
            /** @default null */
            facing?: (0 | 45 | 90 | 135 | 180 | 225 | 270 | 315) | ("east" | "north" | "northeast" | "northwest" | "south" | "southeast" | "southwest" | "west") | null;
            /** @default false */
            hidden?: boolean;
            /** @default null */
            arrives?: number | null;
            /** @default null */
            target?: string | null;
            /** @default null */
            skill?: ("ace" | "green" | "regular") | null;
            /** @default null */
            stance?: ("advance" | "flee" | "guard" | "hold" | "hunt") | components["schemas"]["StanceEntry"] | null;
            /** @default null */
            stats?: Record<string, unknown> | null;
            /** @default {} */
            tracks?: {
                [key: string]: number;
            };
            /** @default [] */
            conditions?: components["schemas"]["Condition"][];
            /** @default [] */
            abilities?: components["schemas"]["Ability"][];
            /** @default null */
            origin?: string | null;
            /** @default null */
            plan?: string | components["schemas"]["PlanEntry"] | null;
            /** @default [] */
            riders?: components["schemas"]["UnitEntry"][];
            /** @default null */
            fight?: components["schemas"]["FightEntry"] | null;
        };
        /** ScenarioText */
        ScenarioText: {
            text: string;
        };
        /**
         * ScenarioPreview
         * @description The battle as it would start, or else the first fault and the entry that has it.
         */
        ScenarioPreview: {
            /** @default null */
            view?: components["schemas"]["View"] | null;
            /** @default {} */
            sources?: {
                [key: string]: (string | number)[];
            };
            /** @default  */
            fault?: string;
            /** @default [] */
            at?: (string | number)[];
        };
        /** Matchup */
        Matchup: {
            attacker: components["schemas"]["Contender"];
            target: components["schemas"]["Contender"];
            /** @default 1 */
            steps?: number;
            /** @default false */
            cover?: boolean;
            /** @default {} */
            house?: {
                [key: string]: number;
            };
        };
        /** Contender */
        Contender: {
            name: string;
            sheet: Record<string, unknown>;
            /** @default {} */
            tracks?: {
                [key: string]: number;
            };
        };
        /** Calculation */
        Calculation: {
            view: components["schemas"]["View"];
            attacks: components["schemas"]["Attack"][];
        };
        /** Attack */
        Attack: {
            label: string;
            /** @default null */
            weapon?: number | null;
            /** @default  */
            first?: string;
            /** @default null */
            preview?: components["schemas"]["Preview"] | null;
            /** @default  */
            refusal?: string;
            /** @default null */
            for_a_player?: components["schemas"]["Preview"] | null;
        };
        /**
         * PlanChange
         * @description With no `plan`, it starts one.
         */
        PlanChange: {
            /** @default null */
            plan?: components["schemas"]["PlanEntry"] | null;
            /** @default {} */
            add?: components["schemas"]["PlanParts"];
            /** @default {} */
            remove?: components["schemas"]["PlanParts"];
        };
        /** StoredPlan */
        StoredPlan: {
            id: string;
        };
        /** MapQuery */
        MapQuery: {
            /** @default 1.5 */
            square?: number;
            /** @default null */
            name?: string | null;
        };
        /** ImportedMap */
        ImportedMap: {
            view: components["schemas"]["PlanView"];
            remarks: string[];
        };
        /** StoredPicture */
        StoredPicture: {
            id: string;
            width: number;
            height: number;
        };
        /** PictureMoment */
        PictureMoment: {
            /** @default null */
            player?: string | null;
            /** @default false */
            spectator?: boolean;
            /** @default null */
            at?: string | null;
        };
        /**
         * Seating
         * @description With no `seat`, the part is freed. With no `player`, the seat watches.
         */
        Seating: {
            /** @default null */
            player?: string | null;
            /** @default null */
            seat?: string | null;
        };
        /** ChangesQuery */
        ChangesQuery: {
            /** @default null */
            before?: number | null;
        };
        /**
         * SeatChanges
         * @description Newest first.
         */
        SeatChanges: {
            changes: components["schemas"]["SeatChanged"][];
            /** @default false */
            has_earlier?: boolean;
        };
        /** SeatChanged */
        SeatChanged: {
            id: number;
            seat: string;
            name: string;
            /** @enum {unknown} */
            kind: "freed" | "given" | "left" | "revoked" | "took" | "watched";
            time: string;
            /** @default  */
            part?: string;
            /** @default  */
            side?: string;
        };
        /** SeatInfo */
        SeatInfo: {
            id: string;
            name: string;
            gm: boolean;
            places: {
                [key: string]: string | null;
            };
            /** @default null */
            guest?: string | null;
        };
        /** NewSeat */
        NewSeat: {
            name: string;
            /** @default false */
            gm?: boolean;
        };
        /**
         * SeatKey
         * @description A seat's secret: a link for a browser, a token for a bot.
         */
        SeatKey: {
            id: string;
            token: string;
            link: components["schemas"]["Link"];
        };
        /** CampaignPlayer */
        CampaignPlayer: {
            name: string;
            characters: string[];
            seat: string | null;
        };
        /** PlayerChoice */
        PlayerChoice: {
            name: string;
        };
        /** PlayerSeating */
        PlayerSeating: {
            name: string;
            seat: string | null;
        };
        /** PlayerHome */
        PlayerHome: {
            name: string;
            battles: components["schemas"]["HomeBattle"][];
            characters: components["schemas"]["Character"][];
            /** @default null */
            theatre?: components["schemas"]["TheatreView"] | null;
        };
        /** HomeBattle */
        HomeBattle: {
            id: string;
            name: string;
            round: number;
            /** @enum {unknown} */
            phase: "declaring" | "ended" | "resolving" | "setup";
            /** @default  */
            part?: string;
            /** @default false */
            paused?: boolean;
            /**
             * @default
             * @enum {unknown}
             */
            waits_for?: "" | "orders" | "roll";
            /** @default null */
            due?: string | null;
            /** @default false */
            holds_copies?: boolean;
        };
        /**
         * Character
         * @description As it is in its `battle`, while it is in one.
         */
        Character: {
            name: string;
            likeness: components["schemas"]["UnitPreview"];
            status: string;
            /** @default null */
            battle?: string | null;
            /** @default null */
            force?: string | null;
            /** @default 0 */
            kills?: number;
            /** @default 0 */
            battles?: number;
        };
        /**
         * TheatreView
         * @description With no `places`, the campaign has no theatre.
         */
        TheatreView: {
            day: number;
            picture: string | null;
            places: components["schemas"]["Place"][];
            routes: components["schemas"]["TheatreRoute"][];
            forces: components["schemas"]["ForceView"][];
            battles: components["schemas"]["Engagement"][];
            /** @default null */
            gm?: components["schemas"]["GmTheatre"] | null;
        };
        /**
         * Place
         * @description `x` and `y` are thousandths of the map's width and height.
         */
        Place: {
            id: string;
            name: string;
            /** @default 500 */
            x?: number;
            /** @default 500 */
            y?: number;
            /** @default null */
            side?: string | null;
            /** @default false */
            repairs?: boolean;
            /** @default false */
            heals?: boolean;
            /** @default false */
            rearms?: boolean;
            /** @default  */
            notes?: string;
        };
        /** TheatreRoute */
        TheatreRoute: {
            ends: [
                string,
                string
            ];
            /** @default 1 */
            days?: number;
        };
        /**
         * ForceView
         * @description An enemy's has only its id, name, side, place and `units`, as of the day `seen`.
         */
        ForceView: {
            id: string;
            name: string;
            side: string;
            place: string;
            units: number;
            /** @default null */
            seen?: number | null;
            /** @default [] */
            path?: string[];
            /** @default 0 */
            progress?: number;
            /** @default 0 */
            days_left?: number;
            /** @default false */
            retreating?: boolean;
            /** @default false */
            held?: boolean;
            /** @default null */
            battle?: string | null;
            /** @default 0 */
            records?: number;
            /** @default 0 */
            hurt?: number;
            /** @default [] */
            players?: string[];
        };
        /**
         * Engagement
         * @description A battle that holds records. One at a `place` stays for the rest of the day that it ends.
         */
        Engagement: {
            id: string;
            name: string;
            /** @default null */
            place?: string | null;
            /** @default [] */
            sides?: string[];
            /** @default false */
            live?: boolean;
            /** @default false */
            ended?: boolean;
            /** @default null */
            winner?: string | null;
        };
        /** GmTheatre */
        GmTheatre: {
            ruleset: string | null;
            settings: components["schemas"]["Settings"];
            house_rules: components["schemas"]["HouseRule"][];
            house: {
                [key: string]: number;
            };
            needs: components["schemas"]["TheatreNeed"][];
            records: number;
            sides: string[];
        };
        /** Settings */
        Settings: {
            /** @default null */
            picture?: string | null;
            /** @default {} */
            house?: {
                [key: string]: number;
            };
            /** @default {} */
            options?: components["schemas"]["Options"];
        };
        /**
         * TheatreNeed
         * @description Something that a day stops for. `about` is the id of the battle, or else of the record.
         */
        TheatreNeed: {
            /** @enum {unknown} */
            kind: "battle" | "fate" | "rivals" | "settling";
            about: string;
            text: string;
        };
        /** TheatreQuery */
        TheatreQuery: {
            /** @default null */
            day?: number | null;
            /** @default null */
            side?: string | null;
        };
        /** Theatre */
        Theatre: {
            view: components["schemas"]["TheatreView"];
            today: number;
            version: number;
            can_undo: boolean;
            can_redo: boolean;
            /** @default  */
            note?: string;
        };
        /** WarSubmission */
        WarSubmission: {
            id: string;
            command: components["schemas"]["Enlist"] | components["schemas"]["EditRecord"] | components["schemas"]["Restore"] | components["schemas"]["Discharge"] | components["schemas"]["SetPlace"] | components["schemas"]["RemovePlace"] | components["schemas"]["SetRoute"] | components["schemas"]["RemoveRoute"] | components["schemas"]["SetForce"] | components["schemas"]["RemoveForce"] | components["schemas"]["Assign"] | components["schemas"]["March"] | components["schemas"]["ConfigureWar"] | components["schemas"]["ChangeWar"] | components["schemas"]["AdvanceDay"] | components["schemas"]["SendToBattle"] | components["schemas"]["PickBattle"] | components["schemas"]["UndoWar"] | components["schemas"]["RedoWar"];
            /** @default null */
            day?: number | null;
        };
        /**
         * Enlist
         * @description Makes a record of each unit, and of each numbered copy. `aboard` names a craft's record.
         */
        Enlist: {
            /** @enum {unknown} */
            type: "enlist";
            ruleset: string;
            units: components["schemas"]["RosterUnit"][];
            /** @default null */
            force?: string | null;
        };
        /**
         * EditRecord
         * @description What it changes holds, whatever a battle under way sends home.
         */
        EditRecord: {
            /** @enum {unknown} */
            type: "edit_record";
            record: string;
            /** @default {} */
            changes?: Record<string, unknown>;
            /** @default null */
            status?: ("active" | "dead" | "destroyed" | "down" | "surrendered") | null;
        };
        /**
         * Restore
         * @description Repairs, heals and rearms at once.
         */
        Restore: {
            /** @enum {unknown} */
            type: "restore";
            records: string[];
        };
        /**
         * Discharge
         * @description Deletes records. A battle that holds one keeps a copy.
         */
        Discharge: {
            /** @enum {unknown} */
            type: "discharge";
            records: string[];
        };
        /** SetPlace */
        SetPlace: {
            /** @enum {unknown} */
            type: "set_place";
            place: components["schemas"]["Place"];
        };
        /**
         * RemovePlace
         * @description With its routes.
         */
        RemovePlace: {
            /** @enum {unknown} */
            type: "remove_place";
            place: string;
        };
        /** SetRoute */
        SetRoute: {
            /** @enum {unknown} */
            type: "set_route";
            route: components["schemas"]["TheatreRoute"];
        };
        /** RemoveRoute */
        RemoveRoute: {
            /** @enum {unknown} */
            type: "remove_route";
            ends: [
                string,
                string
            ];
        };
        /**
         * SetForce
         * @description Makes or renames a force. Given another `place`, it is there at once.
         */
        SetForce: {
            /** @enum {unknown} */
            type: "set_force";
            force: string;
            name: string;
            side: string;
            place: string;
        };
        /**
         * RemoveForce
         * @description Its records stay in the campaign.
         */
        RemoveForce: {
            /** @enum {unknown} */
            type: "remove_force";
            force: string;
        };
        /**
         * Assign
         * @description Moves records, and all aboard them, to a force and its side, or out of any.
         */
        Assign: {
            /** @enum {unknown} */
            type: "assign";
            records: string[];
            force: string | null;
        };
        /**
         * March
         * @description Sends a force by the quickest way. With no place to go `to`, it halts at the next.
         */
        March: {
            /** @enum {unknown} */
            type: "march";
            force: string;
            to: string | null;
        };
        /** ConfigureWar */
        ConfigureWar: {
            /** @enum {unknown} */
            type: "configure";
            changes: Record<string, unknown>;
        };
        /**
         * ChangeWar
         * @description Makes all the changes in order, as one step to undo, or none of them.
         */
        ChangeWar: {
            /** @enum {unknown} */
            type: "together";
            changes: (components["schemas"]["Enlist"] | components["schemas"]["EditRecord"] | components["schemas"]["Restore"] | components["schemas"]["Discharge"] | components["schemas"]["SetPlace"] | components["schemas"]["RemovePlace"] | components["schemas"]["SetRoute"] | components["schemas"]["RemoveRoute"] | components["schemas"]["SetForce"] | components["schemas"]["RemoveForce"] | components["schemas"]["Assign"] | components["schemas"]["March"] | components["schemas"]["ConfigureWar"])[];
        };
        /**
         * AdvanceDay
         * @description Stops early on a day that needs the GM, or when players arrive or are whole again.
         *
         *     Each day is one step to undo.
         */
        AdvanceDay: {
            /** @enum {unknown} */
            type: "advance_day";
            /** @default 1 */
            days?: number;
            /** @default false */
            anyway?: boolean;
        };
        /**
         * SendToBattle
         * @description The force arrives on that `round`: by default, one that follows from how far off it is.
         */
        SendToBattle: {
            /** @enum {unknown} */
            type: "send_to_battle";
            force: string;
            battle: string;
            /** @default null */
            round?: number | null;
        };
        /**
         * PickBattle
         * @description Says whose result counts, for the records that have this battle among their `rivals`.
         */
        PickBattle: {
            /** @enum {unknown} */
            type: "pick_battle";
            battle: string;
            records: string[];
        };
        /**
         * UndoWar
         * @description Takes back the last command, or with `day` the present day and all done in it.
         */
        UndoWar: {
            /** @enum {unknown} */
            type: "undo";
            /** @default false */
            day?: boolean;
        };
        /** RedoWar */
        RedoWar: {
            /** @enum {unknown} */
            type: "redo";
        };
        /** WarFile */
        WarFile: {
            id: string;
            text: string;
        };
        /** RecordQuery */
        RecordQuery: {
            /** @default null */
            force?: string | null;
        };
        /** RecordView */
        RecordView: {
            id: string;
            ruleset: string;
            unit: components["schemas"]["RosterUnit"];
            likeness: components["schemas"]["UnitPreview"];
            /** @enum {unknown} */
            status: "active" | "dead" | "destroyed" | "down" | "surrendered";
            kills: number;
            battles: number;
            carrier: string | null;
            force: string | null;
            battle: string | null;
            /** @default [] */
            rivals?: string[];
        };
        /** RollQuery */
        RollQuery: {
            /** @default  */
            search?: string;
            /** @default 100 */
            most?: number;
        };
        /** RollCall */
        RollCall: {
            sides: components["schemas"]["SideRecords"][];
            contested: components["schemas"]["RecordView"][];
        };
        /** SideRecords */
        SideRecords: {
            side: string | null;
            count: number;
            records: components["schemas"]["RecordView"][];
        };
        /** RecordFile */
        RecordFile: {
            record: components["schemas"]["RecordView"];
            crew: components["schemas"]["RecordView"][];
            service: components["schemas"]["Service"][];
            days_to_mend: number | null;
        };
        /** Service */
        Service: {
            battle: string;
            name: string;
            day: number;
            kills: number;
        };
        /** Aftermath */
        Aftermath: {
            /** @default false */
            copies?: boolean;
            /** @default false */
            in_theatre?: boolean;
        };
        /** Survivor */
        Survivor: {
            id: string;
            name: string;
            side: string;
            /** @enum {unknown} */
            status: "active" | "away" | "coming" | "dead" | "destroyed" | "down" | "removed" | "spent" | "surrendered" | "withdrawn";
            likeness: components["schemas"]["UnitPreview"];
            /** @default false */
            ours?: boolean;
            /** @default false */
            returned?: boolean;
        };
        /** Returning */
        Returning: {
            units: string[];
        };
        /** NextBattle */
        NextBattle: {
            id: string;
            /** @default null */
            units?: string[] | null;
        };
        /** SampleWar */
        SampleWar: {
            name: string;
            description: string;
            places: number;
            forces: number;
        };
        /** StartedWar */
        StartedWar: {
            campaign: string;
        };
        /**
         * WarRoom
         * @description The rows that have changed; `null` for a battle that is gone. The first is `whole`.
         */
        WarRoom: {
            /** @enum {unknown} */
            type: "board";
            battles: {
                [key: string]: components["schemas"]["BattleRow"] | null;
            };
            /** @default false */
            whole?: boolean;
            /** @default 0 */
            war?: number;
        };
        /** BattleRow */
        BattleRow: {
            id: string;
            ruleset: string;
            summary: components["schemas"]["Summary"];
            /** @enum {unknown} */
            need: "adventure" | "away" | "ended" | "failed" | "fate" | "idle" | "orders" | "paused" | "players" | "result" | "roll" | "rolling" | "ruling" | "setup" | "turn" | "working";
            advance: (components["schemas"]["Begin"] | components["schemas"]["Resolve"] | components["schemas"]["DeclareByComputer"] | components["schemas"]["Pause"] | components["schemas"]["RunFight"] | components["schemas"]["AcceptResult"] | components["schemas"]["BringBack"])[];
            jobs: components["schemas"]["JobView"][];
            trend: [
                number,
                number[]
            ][];
            latest: string;
            time: number;
            archived: boolean;
            parent: string | null;
            /** @default [] */
            also?: ("adventure" | "away" | "ended" | "failed" | "fate" | "idle" | "orders" | "paused" | "players" | "result" | "roll" | "rolling" | "ruling" | "setup" | "turn" | "working")[];
            /** @default [] */
            adventures?: components["schemas"]["Summary"][];
            /** @default false */
            copies?: boolean;
        };
        /** Archiving */
        Archiving: {
            archived: boolean;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type ClientMessage = components['schemas']['ClientMessage'];
export type ServerMessage = components['schemas']['ServerMessage'];
export type AnyCommand = components['schemas']['AnyCommand'];
export type Submission = components['schemas']['Submission'];
export type Declare = components['schemas']['Declare'];
export type Action = components['schemas']['Action'];
export type LeaveOrders = components['schemas']['LeaveOrders'];
export type StandingOrders = components['schemas']['StandingOrders'];
export type TypeRoll = components['schemas']['TypeRoll'];
export type UseRealDice = components['schemas']['UseRealDice'];
export type RollDice = components['schemas']['RollDice'];
export type RollCheck = components['schemas']['RollCheck'];
export type SpendCounter = components['schemas']['SpendCounter'];
export type Begin = components['schemas']['Begin'];
export type Resolve = components['schemas']['Resolve'];
export type DeclareByComputer = components['schemas']['DeclareByComputer'];
export type EndBattle = components['schemas']['EndBattle'];
export type Configure = components['schemas']['Configure'];
export type Options = components['schemas']['Options'];
export type SetSide = components['schemas']['SetSide'];
export type Side = components['schemas']['Side'];
export type Conduct = components['schemas']['Conduct'];
export type SetPlayer = components['schemas']['SetPlayer'];
export type Part = components['schemas']['Part'];
export type SetFight = components['schemas']['SetFight'];
export type FightSpec = components['schemas']['FightSpec'];
export type FightSetup = components['schemas']['FightSetup'];
export type Goal = components['schemas']['Goal'];
export type Terrain = components['schemas']['Terrain'];
export type Amend = components['schemas']['Amend'];
export type ChangeTerrain = components['schemas']['ChangeTerrain'];
export type LayPlan = components['schemas']['LayPlan'];
export type DeckPlan = components['schemas']['DeckPlan'];
export type Wall = components['schemas']['Wall'];
export type Door = components['schemas']['Door'];
export type NamedRoom = components['schemas']['NamedRoom'];
export type PlanPicture = components['schemas']['PlanPicture'];
export type ChangePlan = components['schemas']['ChangePlan'];
export type PlanParts = components['schemas']['PlanParts'];
export type SetDoor = components['schemas']['SetDoor'];
export type EndFight = components['schemas']['EndFight'];
export type Surrender = components['schemas']['Surrender'];
export type AddUnits = components['schemas']['AddUnits'];
export type UnitSpec = components['schemas']['UnitSpec'];
export type Condition = components['schemas']['Condition'];
export type Ability = components['schemas']['Ability'];
export type Effect = components['schemas']['Effect'];
export type SetArrival = components['schemas']['SetArrival'];
export type EditUnits = components['schemas']['EditUnits'];
export type PlaceUnit = components['schemas']['PlaceUnit'];
export type SetStatus = components['schemas']['SetStatus'];
export type Harm = components['schemas']['Harm'];
export type SetCondition = components['schemas']['SetCondition'];
export type LiftCondition = components['schemas']['LiftCondition'];
export type ForceRoll = components['schemas']['ForceRoll'];
export type Note = components['schemas']['Note'];
export type RuleOn = components['schemas']['RuleOn'];
export type Together = components['schemas']['Together'];
export type Undo = components['schemas']['Undo'];
export type UndoLine = components['schemas']['UndoLine'];
export type ChangeRoll = components['schemas']['ChangeRoll'];
export type UndoToRound = components['schemas']['UndoToRound'];
export type Redo = components['schemas']['Redo'];
export type Pause = components['schemas']['Pause'];
export type SendAway = components['schemas']['SendAway'];
export type BringBack = components['schemas']['BringBack'];
export type RunFight = components['schemas']['RunFight'];
export type StopFight = components['schemas']['StopFight'];
export type AcceptResult = components['schemas']['AcceptResult'];
export type AskMenu = components['schemas']['AskMenu'];
export type Ping = components['schemas']['Ping'];
export type Heartbeat = components['schemas']['Heartbeat'];
export type Screen = components['schemas']['Screen'];
export type You = components['schemas']['You'];
export type History = components['schemas']['History'];
export type View = components['schemas']['View'];
export type Overview = components['schemas']['Overview'];
export type Clock = components['schemas']['Clock'];
export type RollPrompt = components['schemas']['RollPrompt'];
export type FightView = components['schemas']['FightView'];
export type Grid = components['schemas']['Grid'];
export type GoalView = components['schemas']['GoalView'];
export type ComingView = components['schemas']['ComingView'];
export type UnitView = components['schemas']['UnitView'];
export type Gauge = components['schemas']['Gauge'];
export type Card = components['schemas']['Card'];
export type WeaponCard = components['schemas']['WeaponCard'];
export type OrdersView = components['schemas']['OrdersView'];
export type Route = components['schemas']['Route'];
export type Course = components['schemas']['Course'];
export type PlanView = components['schemas']['PlanView'];
export type RoomView = components['schemas']['RoomView'];
export type DeckView = components['schemas']['DeckView'];
export type DoorView = components['schemas']['DoorView'];
export type LastSeenView = components['schemas']['LastSeenView'];
export type FieldOfView = components['schemas']['FieldOfView'];
export type Update = components['schemas']['Update'];
export type Patch = components['schemas']['Patch'];
export type Entry = components['schemas']['Entry'];
export type Done = components['schemas']['Done'];
export type Problem = components['schemas']['Problem'];
export type MenuGiven = components['schemas']['MenuGiven'];
export type Menu = components['schemas']['Menu'];
export type Option = components['schemas']['Option'];
export type Preview = components['schemas']['Preview'];
export type Choice = components['schemas']['Choice'];
export type Reach = components['schemas']['Reach'];
export type Presence = components['schemas']['Presence'];
export type SeatPresence = components['schemas']['SeatPresence'];
export type Alive = components['schemas']['Alive'];
export type Jobs = components['schemas']['Jobs'];
export type JobView = components['schemas']['JobView'];
export type Countdown = components['schemas']['Countdown'];
export type Pinged = components['schemas']['Pinged'];
export type Said = components['schemas']['Said'];
export type JoinCode = components['schemas']['JoinCode'];
export type PicturesChanged = components['schemas']['PicturesChanged'];
export type Viewpoint = components['schemas']['Viewpoint'];
export type ExportQuery = components['schemas']['ExportQuery'];
export type BattleFilter = components['schemas']['BattleFilter'];
export type Imported = components['schemas']['Imported'];
export type BattleInfo = components['schemas']['BattleInfo'];
export type Summary = components['schemas']['Summary'];
export type NewBattle = components['schemas']['NewBattle'];
export type Setup = components['schemas']['Setup'];
export type MenuQuestion = components['schemas']['MenuQuestion'];
export type CheckQuery = components['schemas']['CheckQuery'];
export type CheckView = components['schemas']['CheckView'];
export type LogQuery = components['schemas']['LogQuery'];
export type LogPage = components['schemas']['LogPage'];
export type LoggedAction = components['schemas']['LoggedAction'];
export type Proposal = components['schemas']['Proposal'];
export type UnitQuery = components['schemas']['UnitQuery'];
export type UnitRecord = components['schemas']['UnitRecord'];
export type Me = components['schemas']['Me'];
export type CampaignInfo = components['schemas']['CampaignInfo'];
export type NewCampaign = components['schemas']['NewCampaign'];
export type CampaignChange = components['schemas']['CampaignChange'];
export type ChatQuery = components['schemas']['ChatQuery'];
export type ChatPage = components['schemas']['ChatPage'];
export type Saying = components['schemas']['Saying'];
export type GameScope = components['schemas']['GameScope'];
export type RulesetInfo = components['schemas']['RulesetInfo'];
export type HouseRule = components['schemas']['HouseRule'];
export type Template = components['schemas']['Template'];
export type Sample = components['schemas']['Sample'];
export type StartSample = components['schemas']['StartSample'];
export type GameInfo = components['schemas']['GameInfo'];
export type GameEdit = components['schemas']['GameEdit'];
export type GameDraft = components['schemas']['GameDraft'];
export type Duel = components['schemas']['Duel'];
export type Shot = components['schemas']['Shot'];
export type GameChange = components['schemas']['GameChange'];
export type ReplayQuery = components['schemas']['ReplayQuery'];
export type Replay = components['schemas']['Replay'];
export type Reel = components['schemas']['Reel'];
export type Frame = components['schemas']['Frame'];
export type Cause = components['schemas']['Cause'];
export type RoundQuery = components['schemas']['RoundQuery'];
export type TimelinePage = components['schemas']['TimelinePage'];
export type Chapter = components['schemas']['Chapter'];
export type TimelineMark = components['schemas']['TimelineMark'];
export type Openness = components['schemas']['Openness'];
export type WhyQuery = components['schemas']['WhyQuery'];
export type LinePlace = components['schemas']['LinePlace'];
export type PastRoll = components['schemas']['PastRoll'];
export type ReportSpan = components['schemas']['ReportSpan'];
export type Report = components['schemas']['Report'];
export type SideReport = components['schemas']['SideReport'];
export type Tallies = components['schemas']['Tallies'];
export type FightReport = components['schemas']['FightReport'];
export type UnitReport = components['schemas']['UnitReport'];
export type Fate = components['schemas']['Fate'];
export type RoundReport = components['schemas']['RoundReport'];
export type StoryLine = components['schemas']['StoryLine'];
export type ReportQuery = components['schemas']['ReportQuery'];
export type NewFork = components['schemas']['NewFork'];
export type Branch = components['schemas']['Branch'];
export type AddressChoice = components['schemas']['AddressChoice'];
export type InviteLinks = components['schemas']['InviteLinks'];
export type InviteLink = components['schemas']['InviteLink'];
export type Link = components['schemas']['Link'];
export type InviteChoice = components['schemas']['InviteChoice'];
export type JoinCodeSwitch = components['schemas']['JoinCodeSwitch'];
export type Invitation = components['schemas']['Invitation'];
export type OfferedPart = components['schemas']['OfferedPart'];
export type Claim = components['schemas']['Claim'];
export type Joined = components['schemas']['Joined'];
export type ResultEdits = components['schemas']['ResultEdits'];
export type ResultPreview = components['schemas']['ResultPreview'];
export type UnitResult = components['schemas']['UnitResult'];
export type Counter = components['schemas']['Counter'];
export type TimeLeft = components['schemas']['TimeLeft'];
export type LibraryEntry = components['schemas']['LibraryEntry'];
export type RosterUnit = components['schemas']['RosterUnit'];
export type UnitPreview = components['schemas']['UnitPreview'];
export type SheetQuestion = components['schemas']['SheetQuestion'];
export type TemplateFormat = components['schemas']['TemplateFormat'];
export type RosterUpload = components['schemas']['RosterUpload'];
export type RosterPreview = components['schemas']['RosterPreview'];
export type RosterFault = components['schemas']['RosterFault'];
export type LibraryQuery = components['schemas']['LibraryQuery'];
export type NewUnits = components['schemas']['NewUnits'];
export type Stored = components['schemas']['Stored'];
export type UnitChanges = components['schemas']['UnitChanges'];
export type FileFormat = components['schemas']['FileFormat'];
export type Moment = components['schemas']['Moment'];
export type RunningQuestion = components['schemas']['RunningQuestion'];
export type Question = components['schemas']['Question'];
export type Findings = components['schemas']['Findings'];
export type Odds = components['schemas']['Odds'];
export type FightOdds = components['schemas']['FightOdds'];
export type Share = components['schemas']['Share'];
export type Losses = components['schemas']['Losses'];
export type Survival = components['schemas']['Survival'];
export type Trial = components['schemas']['Trial'];
export type Freshness = components['schemas']['Freshness'];
export type Missed = components['schemas']['Missed'];
export type ReminderStatus = components['schemas']['ReminderStatus'];
export type NewReminderAddress = components['schemas']['NewReminderAddress'];
export type PictureInfo = components['schemas']['PictureInfo'];
export type Subject = components['schemas']['Subject'];
export type PicturePlacement = components['schemas']['PicturePlacement'];
export type SchemaQuery = components['schemas']['SchemaQuery'];
export type PictureHome = components['schemas']['PictureHome'];
export type Scenario = components['schemas']['Scenario'];
export type SideEntry = components['schemas']['SideEntry'];
export type StanceEntry = components['schemas']['StanceEntry'];
export type FightEntry = components['schemas']['FightEntry'];
export type PlanEntry = components['schemas']['PlanEntry'];
export type TerrainEntry = components['schemas']['TerrainEntry'];
export type UnitEntry = components['schemas']['UnitEntry'];
export type ScenarioText = components['schemas']['ScenarioText'];
export type ScenarioPreview = components['schemas']['ScenarioPreview'];
export type Matchup = components['schemas']['Matchup'];
export type Contender = components['schemas']['Contender'];
export type Calculation = components['schemas']['Calculation'];
export type Attack = components['schemas']['Attack'];
export type PlanChange = components['schemas']['PlanChange'];
export type StoredPlan = components['schemas']['StoredPlan'];
export type MapQuery = components['schemas']['MapQuery'];
export type ImportedMap = components['schemas']['ImportedMap'];
export type StoredPicture = components['schemas']['StoredPicture'];
export type PictureMoment = components['schemas']['PictureMoment'];
export type Seating = components['schemas']['Seating'];
export type ChangesQuery = components['schemas']['ChangesQuery'];
export type SeatChanges = components['schemas']['SeatChanges'];
export type SeatChanged = components['schemas']['SeatChanged'];
export type SeatInfo = components['schemas']['SeatInfo'];
export type NewSeat = components['schemas']['NewSeat'];
export type SeatKey = components['schemas']['SeatKey'];
export type CampaignPlayer = components['schemas']['CampaignPlayer'];
export type PlayerChoice = components['schemas']['PlayerChoice'];
export type PlayerSeating = components['schemas']['PlayerSeating'];
export type PlayerHome = components['schemas']['PlayerHome'];
export type HomeBattle = components['schemas']['HomeBattle'];
export type Character = components['schemas']['Character'];
export type TheatreView = components['schemas']['TheatreView'];
export type Place = components['schemas']['Place'];
export type TheatreRoute = components['schemas']['TheatreRoute'];
export type ForceView = components['schemas']['ForceView'];
export type Engagement = components['schemas']['Engagement'];
export type GmTheatre = components['schemas']['GmTheatre'];
export type Settings = components['schemas']['Settings'];
export type TheatreNeed = components['schemas']['TheatreNeed'];
export type TheatreQuery = components['schemas']['TheatreQuery'];
export type Theatre = components['schemas']['Theatre'];
export type WarSubmission = components['schemas']['WarSubmission'];
export type Enlist = components['schemas']['Enlist'];
export type EditRecord = components['schemas']['EditRecord'];
export type Restore = components['schemas']['Restore'];
export type Discharge = components['schemas']['Discharge'];
export type SetPlace = components['schemas']['SetPlace'];
export type RemovePlace = components['schemas']['RemovePlace'];
export type SetRoute = components['schemas']['SetRoute'];
export type RemoveRoute = components['schemas']['RemoveRoute'];
export type SetForce = components['schemas']['SetForce'];
export type RemoveForce = components['schemas']['RemoveForce'];
export type Assign = components['schemas']['Assign'];
export type March = components['schemas']['March'];
export type ConfigureWar = components['schemas']['ConfigureWar'];
export type ChangeWar = components['schemas']['ChangeWar'];
export type AdvanceDay = components['schemas']['AdvanceDay'];
export type SendToBattle = components['schemas']['SendToBattle'];
export type PickBattle = components['schemas']['PickBattle'];
export type UndoWar = components['schemas']['UndoWar'];
export type RedoWar = components['schemas']['RedoWar'];
export type WarFile = components['schemas']['WarFile'];
export type RecordQuery = components['schemas']['RecordQuery'];
export type RecordView = components['schemas']['RecordView'];
export type RollQuery = components['schemas']['RollQuery'];
export type RollCall = components['schemas']['RollCall'];
export type SideRecords = components['schemas']['SideRecords'];
export type RecordFile = components['schemas']['RecordFile'];
export type Service = components['schemas']['Service'];
export type Aftermath = components['schemas']['Aftermath'];
export type Survivor = components['schemas']['Survivor'];
export type Returning = components['schemas']['Returning'];
export type NextBattle = components['schemas']['NextBattle'];
export type SampleWar = components['schemas']['SampleWar'];
export type StartedWar = components['schemas']['StartedWar'];
export type WarRoom = components['schemas']['WarRoom'];
export type BattleRow = components['schemas']['BattleRow'];
export type Archiving = components['schemas']['Archiving'];
export type $defs = Record<string, never>;
export interface operations {
    export_battle: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
                format?: "echelon" | "html";
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export_campaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    import_file: {
        parameters: {
            query?: {
                campaign?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Imported"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_battle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewBattle"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BattleInfo"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_battles: {
        parameters: {
            query?: {
                campaign?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BattleInfo"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    view_battle: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Screen"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_battle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    send_command: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Submission"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ask_menu: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MenuQuestion"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Menu"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ask_checks: {
        parameters: {
            query: {
                player?: string | null;
                spectator?: boolean;
                unit: string;
                modifier?: number;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CheckView"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_log: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
                round?: number | null;
                until?: string | null;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LogPage"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_proposals: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Proposal"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_record: {
        parameters: {
            query: {
                unit: string;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UnitRecord"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    who_am_i: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_campaign: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCampaign"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CampaignInfo"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_campaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_campaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CampaignChange"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CampaignInfo"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_chat: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
                before?: string | null;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatPage"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    send_chat: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Saying"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Said"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_rulesets: {
        parameters: {
            query?: {
                campaign?: string | null;
                battle?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesetInfo"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_samples: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Sample"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    start_sample: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                sample: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StartSample"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BattleInfo"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    describe_games: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, unknown>;
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_ready_made_games: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameInfo"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    try_game: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GameEdit"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameDraft"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_games: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameInfo"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    add_game: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "*/*": unknown;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameInfo"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export_game: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
                game: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_game: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
                game: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GameChange"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameInfo"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_game: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
                game: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    open_replay: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
                at?: string | null;
                until?: string | null;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Replay"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_reel: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
                round?: number;
                until?: string | null;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Reel"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_timeline: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
                round?: number;
                until?: string | null;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TimelinePage"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    set_openness: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Openness"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    explain_line: {
        parameters: {
            query: {
                player?: string | null;
                spectator?: boolean;
                at: string;
                line?: number;
                detail?: number | null;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Cause"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_rolls: {
        parameters: {
            query: {
                at: string;
                line?: number;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PastRoll"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_report: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
                beside?: string | null;
                through?: number | null;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Report"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export_report: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
                beside?: string | null;
                through?: number | null;
                format?: "csv" | "md";
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_branches: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Branch"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    fork_battle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewFork"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BattleInfo"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_invites: {
        parameters: {
            query?: {
                address?: string;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InviteLinks"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_invite: {
        parameters: {
            query?: {
                address?: string;
                side?: string | null;
                watch?: boolean;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Link"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replace_invite: {
        parameters: {
            query?: {
                address?: string;
                side?: string | null;
                watch?: boolean;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Link"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    show_join_code: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["JoinCodeSwitch"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_invitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                invite: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invitation"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    accept_invitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                invite: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Claim"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Joined"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_jobs: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobView"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    preview_result: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
                job: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResultEdits"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResultPreview"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_timer: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TimeLeft"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_templates: {
        parameters: {
            query?: {
                campaign?: string | null;
                battle?: string | null;
            };
            header?: never;
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LibraryEntry"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    check_sheet: {
        parameters: {
            query?: {
                campaign?: string | null;
                battle?: string | null;
            };
            header?: never;
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SheetQuestion"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UnitPreview"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    download_roster_template: {
        parameters: {
            query?: {
                campaign?: string | null;
                battle?: string | null;
                format?: "csv" | "xlsx";
            };
            header?: never;
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    preview_roster: {
        parameters: {
            query?: {
                campaign?: string | null;
                battle?: string | null;
            };
            header?: never;
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RosterUpload"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RosterPreview"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_library: {
        parameters: {
            query?: {
                records?: boolean;
                battle?: string | null;
            };
            header?: never;
            path: {
                campaign: string;
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LibraryEntry"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    add_to_library: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewUnits"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Stored"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replace_library_unit: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
                ruleset: string;
                unit: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RosterUnit"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_library_unit: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
                ruleset: string;
                unit: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    amend_library_unit: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
                ruleset: string;
                unit: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UnitChanges"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export_library: {
        parameters: {
            query?: {
                format?: "csv" | "xlsx";
            };
            header?: never;
            path: {
                campaign: string;
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_running_odds: {
        parameters: {
            query?: {
                at?: string | null;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunningQuestion"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ask_odds: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Question"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Findings"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_odds: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
                study: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Findings"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    stop_odds: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
                study: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_freshness: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
                study: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Freshness"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_missed: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Missed"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    clear_missed: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_reminders: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReminderStatus"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    set_reminders: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewReminderAddress"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    stop_reminders: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    test_reminders: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_pictures: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PictureInfo"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    add_picture: {
        parameters: {
            query: {
                kind: "backdrop" | "portrait";
                subject: string;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "*/*": unknown;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PictureInfo"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_picture: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
            };
            header?: never;
            path: {
                battle: string;
                picture: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    place_picture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
                picture: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PicturePlacement"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    describe_scenarios: {
        parameters: {
            query?: {
                campaign?: string | null;
                battle?: string | null;
                ruleset?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    open_scenario: {
        parameters: {
            query?: {
                campaign?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "*/*": unknown;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Scenario"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    save_scenario: {
        parameters: {
            query?: {
                campaign?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Scenario"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScenarioText"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    preview_scenario: {
        parameters: {
            query?: {
                campaign?: string | null;
                battle?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Scenario"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScenarioPreview"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    calculate_attacks: {
        parameters: {
            query?: {
                campaign?: string | null;
                battle?: string | null;
            };
            header?: never;
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Matchup"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Calculation"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_stock_plans: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: components["schemas"]["PlanView"];
                    };
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_plan: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlanChange"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlanView"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    store_plan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DeckPlan"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoredPlan"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_plan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
                plan: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlanView"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    import_map: {
        parameters: {
            query?: {
                square?: number;
                name?: string | null;
            };
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "*/*": unknown;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportedMap"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    add_plan_picture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "*/*": unknown;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoredPicture"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_campaign_picture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
                picture: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_fight_picture: {
        parameters: {
            query?: {
                player?: string | null;
                spectator?: boolean;
                at?: string | null;
            };
            header?: never;
            path: {
                battle: string;
                picture: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    follow_gm_link: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    follow_seat_link: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_seat_changes: {
        parameters: {
            query?: {
                before?: number | null;
            };
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatChanges"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_seating: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Seating"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_seats: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatInfo"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_seat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSeat"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatKey"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_seat: {
        parameters: {
            query?: {
                address?: string;
            };
            header?: never;
            path: {
                campaign: string;
                seat: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatKey"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revoke_seat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
                seat: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replace_seat_link: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
                seat: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_players: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CampaignPlayer"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    give_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlayerSeating"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    invite_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlayerChoice"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatKey"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_home: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerHome"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_home_picture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
                picture: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_own_seat: {
        parameters: {
            query?: {
                address?: string;
            };
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatKey"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_theatre: {
        parameters: {
            query?: {
                day?: number | null;
                side?: string | null;
            };
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Theatre"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    command_war: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WarSubmission"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Theatre"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    add_war_file: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WarFile"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Theatre"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_theatre_picture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_records: {
        parameters: {
            query?: {
                force?: string | null;
            };
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecordView"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    call_the_roll: {
        parameters: {
            query?: {
                search?: string;
                most?: number;
            };
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RollCall"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_record_file: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
                record: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecordFile"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_aftermath: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Aftermath"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_survivors: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Survivor"][];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    return_survivors: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Returning"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    make_next_battle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NextBattle"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BattleInfo"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    adopt_battle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    describe_sample_war: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SampleWar"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    start_sample_war: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StartedWar"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_war_room: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                campaign: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WarRoom"];
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    archive_battle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Archiving"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    describe_api: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description Not done. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
