<?php
require 'Symfony/Component/Console/autoload.php';

use Symfony\Component\Console\{Input\ArgvInput, Output\ConsoleOutput, Style\SymfonyStyle};

$io = new SymfonyStyle(new ArgvInput(), new ConsoleOutput());
$io->title('New service');
$io->ask('Project name', 'my-app');
$io->choice('Region', ['us-east', 'eu-west-2', 'eu-west'], 'eu-west');
$io->confirm('Delete the old database?', false);
$io->askHidden('Admin password');
$io->success('Saved.');
sleep(99);
