CREATE TABLE "trisoul"."call_totals" (
	"conversation" text NOT NULL,
	"slot" bigint NOT NULL,
	"first" bigint NOT NULL,
	"last" bigint NOT NULL,
	"route" text NOT NULL,
	"purpose" text NOT NULL,
	"extra" boolean NOT NULL,
	"calls" bigint NOT NULL,
	"input" bigint NOT NULL,
	"cached" bigint NOT NULL,
	"output" bigint NOT NULL,
	"nanos" bigint NOT NULL,
	"unpriced" bigint NOT NULL,
	"estimated" bigint NOT NULL,
	CONSTRAINT "call_totals_conversation_slot_route_purpose_extra_pk" PRIMARY KEY("conversation","slot","route","purpose","extra")
);
--> statement-breakpoint
CREATE TABLE "trisoul"."checkpoint" (
	"id" integer PRIMARY KEY NOT NULL,
	"seq" bigint NOT NULL,
	"event" text
);
--> statement-breakpoint
CREATE TABLE "trisoul"."conversations" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"cwd" text NOT NULL,
	"parent" text NOT NULL,
	"project" text NOT NULL,
	"host" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."count_totals" (
	"conversation" text NOT NULL,
	"slot" bigint NOT NULL,
	"first" bigint NOT NULL,
	"last" bigint NOT NULL,
	"name" text NOT NULL,
	"times" bigint NOT NULL,
	"tokens" bigint NOT NULL,
	"latest" bigint NOT NULL,
	CONSTRAINT "count_totals_conversation_slot_name_pk" PRIMARY KEY("conversation","slot","name")
);
--> statement-breakpoint
CREATE TABLE "trisoul"."sheaves" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"last" bigint NOT NULL,
	"conversation" text NOT NULL,
	"size" integer NOT NULL,
	"events" text[] NOT NULL,
	"messages" text NOT NULL,
	"terms" integer[] NOT NULL,
	"starts" smallint[] NOT NULL,
	"holders" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."loose" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"last" bigint NOT NULL,
	"conversation" text NOT NULL,
	"size" integer NOT NULL,
	"events" text[] NOT NULL,
	"messages" text NOT NULL,
	"terms" integer[] NOT NULL,
	"starts" smallint[] NOT NULL,
	"holders" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."projects" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"project" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."prompts" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"entry" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."subagents" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"subagent" text NOT NULL
);
--> statement-breakpoint
CREATE INDEX "call_totals_slot" ON "trisoul"."call_totals" USING btree ("slot");--> statement-breakpoint
CREATE INDEX "conversations_conversation" ON "trisoul"."conversations" USING btree ("conversation");--> statement-breakpoint
CREATE INDEX "count_totals_slot" ON "trisoul"."count_totals" USING btree ("slot");--> statement-breakpoint
CREATE INDEX "sheaves_conversation" ON "trisoul"."sheaves" USING btree ("conversation");--> statement-breakpoint
CREATE INDEX "sheaves_last" ON "trisoul"."sheaves" USING btree ("last");--> statement-breakpoint
CREATE INDEX "sheaves_terms" ON "trisoul"."sheaves" USING gin ("terms");--> statement-breakpoint
CREATE INDEX "projects_conversation" ON "trisoul"."projects" USING btree ("conversation");--> statement-breakpoint
CREATE INDEX "projects_project" ON "trisoul"."projects" USING hash ("project");--> statement-breakpoint
CREATE INDEX "prompts_conversation" ON "trisoul"."prompts" USING btree ("conversation","seq");--> statement-breakpoint
CREATE INDEX "subagents_conversation" ON "trisoul"."subagents" USING btree ("conversation");